// The Kattis problem package format, legacy and 2025-09.
#include <filesystem>
#include <set>

#include "exhaustive/manifest/package.hpp"
#include "exhaustive/manifest/yaml.hpp"
#include "exhaustive/system/files.hpp"

namespace stepcheck {
namespace {

// What a test group gives under one of `keys`, or else inherits.
Words flags_of_group(const Package& package, std::filesystem::path group, const Names& keys) {
  for (; !group.empty(); group = group.parent_path()) {
    for (const char* name : {"test_group.yaml", "testdata.yaml"}) {
      const Yaml settings{package.text(group / name)};
      for (const std::string& key : keys) {
        if (!settings.words(key).empty()) return settings.words(key);
      }
    }
  }
  return {};
}

// By custom, the last group is the one with no further constraints.
Words flags_of_last_group(Package& package, const Names& keys, const std::string& for_key) {
  Names groups = package.entries("data/secret");
  std::erase_if(groups, [&](const std::string& path) { return !is_folder(package.full(path)); });
  if (groups.empty())
    groups = {is_folder(package.full("data/secret")) ? "data/secret" : "data/sample"};
  std::set<Words> all;
  for (const std::string& group : groups) all.insert(flags_of_group(package, group, keys));
  if (all.size() > 1) {
    package.notes.push_back("The test groups differ in `" + for_key + "`. These are the last's, " +
                            groups.back() + "; see that it is the one with the loosest limits.");
  }
  return flags_of_group(package, groups.back(), keys);
}

void find_kattis_validator(Package& package) {
  Names paths = package.entries("input_validators");
  if (paths.empty()) paths = package.entries("input_format_validators");
  package.validator = package.one_program(paths, "validator");
  if (package.validator.empty()) return;
  // Flags may also be given to each validator by its name.
  const std::filesystem::path path{package.validator};
  const std::filesystem::path name = *std::next(path.begin());
  Names keys;
  for (const std::string key : {"input_validator_args", "input_validator_flags"}) {
    keys.insert(keys.end(),
                {key, key + "." + name.string(), key + "." + name.stem().string(), key + ".flags"});
  }
  package.validator_args = flags_of_last_group(package, keys, "validator_args");
}

void find_kattis_checker(Package& package, const Yaml& problem) {
  Words flags = problem.words("validator_flags");
  std::ranges::copy(
      flags_of_last_group(package, {"output_validator_args", "output_validator_flags"},
                          "checker_args"),
      std::back_inserter(flags));
  Names paths = package.entries("output_validators");
  if (is_folder(package.full("output_validator"))) {
    paths = {"output_validator"};
    // A draft of the format had the program one folder down.
    const Names inside = package.entries("output_validator");
    if (inside.size() == 1) paths = inside;
  }
  if (problem.scalar("validation") == "default") paths.clear();
  package.checker = package.one_program(paths, "checker");
  if (!package.checker.empty()) {
    package.checker_args = flags;
    package.protocol = "kattis";
  } else if (!paths.empty() || contains(problem.words("validation"), "custom")) {
    package.notes.emplace_back(
        "The problem needs a checker, and has none that stepcheck can run. Name one as `checker`, "
        "or a right output that differs from the reference's will be called wrong.");
  } else if (!flags.empty()) {
    package.leave_out("the comparison's flags " + joined(flags, " "),
                      "without a `checker`, tokens must be exactly equal");
  }
}

// Only a verdict that does not hang on the machine's speed can be demanded.
void find_kattis_submissions(Package& package) {
  const Names doubtful{"time_limit_exceeded", "brute_force", "rejected", "partially_accepted"};
  for (const std::string& group : package.entries("submissions")) {
    if (!is_folder(package.full(group))) continue;
    const std::string verdict = std::filesystem::path{group}.filename();
    const bool is_wrong = verdict == "wrong_answer" || verdict == "run_time_error";
    if (verdict != "accepted" && !is_wrong && !contains(doubtful, verdict)) {
      package.leave_out(group, "its name states no verdict");
      continue;
    }
    package.verdict_folders.push_back(group);
    for (const std::string& path : package.entries(group)) {
      if (contains(doubtful, verdict)) {
        package.add_doubtful(package.maybe_wrong, path, "may only be slow");
      } else {
        package.add_program(is_wrong ? package.wrong : package.accepted, path);
      }
    }
  }
}

}  // namespace

std::optional<Package> read_kattis_package(const std::string& folder) {
  Package package{.folder = folder, .layout = "a Kattis package"};
  if (!is_file(package.full("problem.yaml")) && !is_folder(package.full("submissions/accepted"))) {
    return std::nullopt;
  }
  const Yaml problem{package.text("problem.yaml")};
  for (const char* kind : {"interactive", "multi-pass", "submit-answer"}) {
    if (contains(problem.words("type"), kind) || contains(problem.words("validation"), kind)) {
      package.refuse(kind);
    }
  }
  package.add_tests_in("data/sample");
  find_kattis_validator(package);
  find_kattis_checker(package, problem);
  find_kattis_submissions(package);
  std::string seconds = problem.scalar("limits.time_limit");
  // Where BAPCtools and DOMjudge keep it for a legacy package.
  if (seconds.empty()) seconds = Yaml{"seconds: " + package.text(".timelimit")}.scalar("seconds");
  package.set_time_limit(seconds, 1);
  package.set_memory_limit(problem.has("limits.memory") ? problem.scalar("limits.memory") : "2048",
                           1);
  if (problem.has("constants")) {
    package.leave_out("the constants of problem.yaml",
                      "stepcheck fills in no {{name}} in a source");
  }
  if (is_folder(package.full("include"))) {
    package.leave_out("include", "stepcheck adds no files to a solution");
  }
  return package;
}

}  // namespace stepcheck
