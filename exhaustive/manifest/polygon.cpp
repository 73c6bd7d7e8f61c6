// A package as Codeforces's Polygon exports it, described by its problem.xml.
#include <fmt/core.h>

#include <pugixml.hpp>

#include "exhaustive/manifest/package.hpp"
#include "exhaustive/system/files.hpp"

namespace stepcheck {
namespace {

std::string asset_path(pugi::xml_node asset) {
  std::string path = asset.child("source").attribute("path").value();
  std::ranges::replace(path, '\\', '/');
  return path;
}

Names asset_paths(pugi::xml_node parent, const char* name) {
  Names paths;
  for (const pugi::xml_node asset : parent.children(name)) paths.push_back(asset_path(asset));
  return paths;
}

// Polygon's patterns are as "tests/%02d".
std::string numbered_path(std::string pattern, int number) {
  for (const int width : {1, 2, 3, 4}) {
    const std::string field = width == 1 ? "%d" : fmt::format("%0{}d", width);
    if (const std::size_t at = pattern.find(field); at != std::string::npos) {
      return pattern.replace(at, field.size(), fmt::format("{:0{}}", number, width));
    }
  }
  return pattern;
}

void read_polygon_testset(Package& package, pugi::xml_node testset) {
  package.set_time_limit(testset.child_value("time-limit"), 1e-3);
  package.set_memory_limit(testset.child_value("memory-limit"), 1.0 / (1U << 20U));
  int number = 0;
  for (const pugi::xml_node test : testset.child("tests").children("test")) {
    const std::string path = numbered_path(testset.child_value("input-path-pattern"), ++number);
    if (test.attribute("sample").as_bool() && is_file(package.full(path))) {
      package.tests.push_back(path);
    }
  }
}

// Only a verdict that does not hang on the machine's speed can be demanded.
void add_polygon_solution(Package& package, pugi::xml_node solution) {
  const std::string path = asset_path(solution);
  const std::string tag = solution.attribute("tag").value();
  const std::string_view type = solution.child("source").attribute("type").value();
  if (type.starts_with("python.2") || type.starts_with("python.pypy2")) {
    package.leave_out(path, "it is in Python 2");
  } else if (tag == "main" || tag == "accepted") {
    package.add_program(package.accepted, path);
    if (tag == "main" && contains(package.accepted, path)) package.reference = path;
  } else if (tag == "wrong-answer" || tag == "presentation-error") {
    package.add_program(package.wrong, path);
  } else if (tag == "rejected" || tag == "failed" || tag.ends_with("-exceeded")) {
    package.add_doubtful(package.maybe_wrong, path, "may only be slow");
  } else {
    package.leave_out(path, "its tag, " + tag + ", states no verdict");
  }
}

}  // namespace

std::optional<Package> read_polygon_package(const std::string& folder) {
  Package package{.folder = folder, .layout = "a Polygon package"};
  const std::string path = package.full("problem.xml");
  if (!is_file(path)) return std::nullopt;
  pugi::xml_document document;
  if (const pugi::xml_parse_result result = document.load_file(path.c_str()); !result) {
    throw Refusal(
        fmt::format("cannot read {}: {} at byte {}", path, result.description(), result.offset));
  }
  const pugi::xml_node assets = document.child("problem").child("assets");
  const pugi::xml_node judging = document.child("problem").child("judging");
  if (assets.empty()) return std::nullopt;
  if (!assets.child("interactor").empty()) package.refuse("interactive");
  if (judging.attribute("run-count").as_int() > 1) package.refuse("multi-pass");
  for (const char* stream : {"input-file", "output-file"}) {
    const std::string file = judging.attribute(stream).value();
    if (contains({"", "stdin", "stdout"}, file)) continue;
    package.notes.push_back("The problem uses the file " + file +
                            ". Its solutions must use standard input and output here.");
  }
  const pugi::xml_node testset = judging.find_child_by_attribute("testset", "name", "tests");
  read_polygon_testset(package, testset.empty() ? judging.child("testset") : testset);
  package.checker = package.one_program(asset_paths(assets, "checker"), "checker");
  package.validator =
      package.one_program(asset_paths(assets.child("validators"), "validator"), "validator");
  for (const pugi::xml_node solution : assets.child("solutions").children("solution")) {
    add_polygon_solution(package, solution);
  }
  if (is_folder(package.full("files"))) package.include = {"files"};
  return package;
}

}  // namespace stepcheck
