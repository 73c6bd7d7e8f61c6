// The stepcheck.toml that `init` writes for a package.
#include <fmt/core.h>
#include <utf8.h>

#include <filesystem>

#include "exhaustive/manifest/package.hpp"
#include "exhaustive/manifest/paths.hpp"
#include "exhaustive/manifest/settings.hpp"
#include "exhaustive/system/files.hpp"
#include "properties/core/printable.hpp"

namespace stepcheck {
namespace {

// The first file that is named a sample, or else the first test.
std::string sample_of(const Package& package) {
  Names files;
  for (const std::string& test : package.tests) {
    const Names matches = glob_in(package.folder, test);
    for (const std::string& path : matches) {
      if (is_file(path)) files.push_back(path.substr(package.full("").size()));
    }
  }
  const auto sample = std::ranges::find_if(
      files, [](const std::string& path) { return path.find("sample") != std::string::npos; });
  return sample != files.end() ? *sample : files.empty() ? "" : files.front();
}

std::string comment_on_input(const Package& package) {
  constexpr std::size_t lines_max = 12;
  std::string comment =
      "# Describe the input between the triple quotes, one line for each of its lines, as in\n"
      "#   n = int(1..100), k = int(0..n)\n"
      "#   ints(n, 1..10^9)\n"
      "# There are also permutation, string, one_of, grid, tree, graph, repeat and require.\n";
  const std::string sample = sample_of(package);
  if (sample.empty()) return comment;
  comment += "#\n# The sample " + printable(sample) + ":\n";
  const Names lines = lines_of(package.text(sample));
  for (std::size_t at = 0; at < std::min(lines.size(), lines_max); ++at) {
    comment += "#   " + printable_start(lines[at], 90) + "\n";
  }
  return comment + (lines.size() > lines_max ? "#   ...\n" : "");
}

// A verdict's folder becomes a glob if all its programs are listed, to take those added later.
Names with_globs(const Package& package, const Names& paths) {
  Names items;
  for (const std::string& path : paths) {
    const std::string parent = std::filesystem::path{path}.parent_path();
    const auto is_covered = [&](const std::string& entry) {
      return contains(paths, entry) || !is_program(package.full(entry));
    };
    const bool is_whole = contains(package.verdict_folders, parent) &&
                          std::ranges::all_of(package.entries(parent), is_covered);
    add_once(items, is_whole ? parent + "/*" : path);
  }
  return items;
}

std::string text_line(const std::string& key, const std::string& text) {
  return text.empty() ? "" : key + " = " + toml_string(text) + "\n";
}

std::string list_lines(const std::string& key, const Names& items,
                       const std::vector<Doubtful>& doubtful = {}) {
  if (items.empty() && doubtful.empty()) return "";
  Names strings;
  for (const std::string& item : items) strings.push_back(toml_string(item));
  const std::string line = key + " = [" + joined(strings) + "]";
  if (doubtful.empty() && line.size() <= 100) return line + "\n";
  std::string lines = key + " = [\n";
  for (const std::string& string : strings) lines += "  " + string + ",\n";
  for (const auto& [path, why] : doubtful) {
    lines += fmt::format("  # {},  # {}\n", toml_string(path), printable(why));
  }
  return lines + "]\n";
}

}  // namespace

std::string draft_manifest(const Package& package) {
  const Names paragraphs{
      comment_on_input(package) + "input = \"\"\"\n\"\"\"\n" +
          text_line("generator", package.generator) + list_lines("tests", package.tests) +
          text_line("validator", package.validator) +
          list_lines("validator_args", package.validator_args),
      text_line("checker", package.checker) + list_lines("checker_args", package.checker_args) +
          text_line("protocol", package.protocol) + text_line("reference", package.reference) +
          "# If an output is a plan with a limit on its steps, say how to count them, and the "
          "limit:\n# steps = \"first-token\"\n# limit = \"2 * n\"\n",
      list_lines("accepted", with_globs(package, package.accepted), package.maybe_accepted) +
          list_lines("wrong", with_globs(package, package.wrong), package.maybe_wrong) +
          text_line("time_limit", package.time_limit) +
          text_line("memory_limit", package.memory_limit) + list_lines("include", package.include)};
  // A package's own settings may be in another encoding.
  return utf8::replace_invalid(joined(paragraphs, "\n"));
}

}  // namespace stepcheck
