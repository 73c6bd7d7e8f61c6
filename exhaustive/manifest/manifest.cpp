#include "exhaustive/manifest/manifest.hpp"

#include <fmt/core.h>

#include <filesystem>
#include <set>

#include "exhaustive/language/command.hpp"
#include "exhaustive/manifest/paths.hpp"
#include "exhaustive/manifest/settings.hpp"
#include "exhaustive/subject/replay_line.hpp"
#include "exhaustive/system/files.hpp"

namespace stepcheck {
namespace {

template <typename Value>
using Choices = std::initializer_list<std::pair<const char*, Value>>;

bool is_only_comments(const std::string& spec) {
  return std::ranges::all_of(lines_of(spec), [](const std::string& line) {
    const std::size_t first = line.find_first_not_of(" \t");
    return first == std::string::npos || line[first] == '#';
  });
}

// The settings, each read as the type that its key has.
class Keys {
 public:
  Keys(std::string folder, std::vector<Setting> settings)
      : folder_(std::move(folder)), settings_(std::move(settings)) {
    const Names valid{"input",   "generator",    "tests",    "validator",  "validator_args",
                      "checker", "checker_args", "protocol", "reference",  "steps",
                      "limit",   "accepted",     "wrong",    "time_limit", "memory_limit",
                      "include", "compile_flags"};
    for (const Setting& setting : settings_) {
      if (contains(valid, setting.key.text)) continue;
      setting.key.refuse(
          fmt::format("unknown key '{}'; the valid ones are {}", setting.key.text, joined(valid)));
    }
  }

  [[nodiscard]] const Setting* find(const std::string& key) const {
    const auto found = std::ranges::find(
        settings_, key, [](const Setting& setting) -> const auto& { return setting.key.text; });
    return found == settings_.end() ? nullptr : &*found;
  }

  // Text will always do, and so will the `other_types`.
  [[nodiscard]] std::optional<Passage> value(
      const std::string& key, const std::string& expected,
      std::initializer_list<Setting::Type> other_types = {}) const {
    const Setting* setting = find(key);
    if (setting == nullptr) return std::nullopt;
    if (setting->type != Setting::Type::text &&
        std::ranges::count(other_types, setting->type) == 0) {
      setting->value.refuse(fmt::format("expected {} for `{}`", expected, key));
    }
    return setting->value;
  }

  [[nodiscard]] std::vector<Passage> list(const std::string& key) const {
    const auto whole = value(key, "text in quotes, or a list of such", {Setting::Type::texts});
    if (!whole) return {};
    return find(key)->type == Setting::Type::text ? std::vector{*whole} : find(key)->items;
  }

  [[nodiscard]] Words words(const std::string& key) const {
    Words words;
    for (const Passage& item : list(key)) {
      if (item.text.find('\0') != std::string::npos) item.refuse("an argument cannot hold a NUL");
      words.push_back(item.text);
    }
    if (words.empty() || find(key)->type == Setting::Type::texts) return words;
    try {
      return split_flags(words.front());
    } catch (const Refusal&) {
      find(key)->value.refuse("`" + key + "` has a quote that is not closed");
    }
  }

  // The first choice is the default.
  template <typename Value>
  [[nodiscard]] Value choice(const std::string& key, Choices<Value> choices) const {
    Names valid;
    for (const auto& one : choices) valid.push_back(toml_string(one.first));
    const std::string expected = "one of " + joined(valid);
    const std::optional<Passage> name = value(key, expected);
    for (const auto& [its_name, its_value] : choices) {
      if (!name || name->text == its_name) return its_value;
    }
    find(key)->value.refuse(fmt::format("expected {} for `{}`", expected, key));
  }

  [[nodiscard]] std::optional<std::string> program(const std::string& key) const {
    const std::optional<Passage> name = value(key, "one path in quotes");
    if (!name) return std::nullopt;
    Names left_out;
    const Names programs = programs_named(folder_, *name, left_out);
    if (programs.size() > 1) {
      name->refuse(
          fmt::format("`{}` takes one program, but this matches {}", key, programs.size()));
    }
    return programs.front();
  }

  // `expand` gives the paths of one item.
  [[nodiscard]] Names paths(const std::string& key, const auto& expand) const {
    Names paths;
    std::set<std::filesystem::path> seen;
    for (const Passage& item : list(key)) {
      for (const std::string& path : expand(folder_, item)) {
        if (seen.insert(std::filesystem::canonical(path)).second) paths.push_back(path);
      }
    }
    return paths;
  }

  void demand_with(const std::string& key, bool is_met, const std::string& need) const {
    if (const Setting* setting = find(key); setting != nullptr && !is_met) {
      setting->key.refuse("`" + key + "` needs " + need);
    }
  }

 private:
  std::string folder_;
  std::vector<Setting> settings_;
};

void read_solutions(const Keys& keys, Manifest& manifest) {
  const auto programs = [&](const std::string& folder, const Passage& item) {
    return programs_named(folder, item, manifest.left_out);
  };
  manifest.reference = keys.program("reference");
  manifest.accepted = keys.paths("accepted", programs);
  manifest.wrong = keys.paths("wrong", [&](const std::string& folder, const Passage& item) {
    Names paths = programs(folder, item);
    for (const std::string& path : paths) {
      const auto is_it = [&](const auto& other) {
        return std::filesystem::equivalent(path, other);
      };
      if (std::ranges::any_of(manifest.accepted, is_it)) {
        item.refuse(path + " is both accepted and wrong");
      }
      if (manifest.reference && is_it(*manifest.reference)) {
        item.refuse(path + " is both the reference and wrong");
      }
    }
    return paths;
  });
  if (!manifest.checker && !manifest.reference && !manifest.accepted.empty()) {
    manifest.reference = manifest.accepted.front();
  }
}

Manifest manifest_of(const std::string& folder, const Keys& keys) {
  using enum Setting::Type;
  Manifest manifest;
  manifest.folder = folder;
  manifest.path = path_in(folder, manifest_name);
  manifest.input = keys.value("input", R"(a spec between """ and """)");
  if (manifest.input && is_only_comments(manifest.input->text)) manifest.input.reset();
  manifest.generator = keys.program("generator");
  manifest.tests = keys.paths("tests", tests_named);
  manifest.validator = keys.program("validator");
  manifest.validator_args = keys.words("validator_args");
  manifest.checker = keys.program("checker");
  manifest.checker_args = keys.words("checker_args");
  manifest.protocol =
      keys.choice<CheckerProtocol>("protocol", {{"testlib", CheckerProtocol::testlib},
                                                {"kattis", CheckerProtocol::kattis},
                                                {"cms", CheckerProtocol::cms}});
  manifest.steps = keys.choice<StepCounting>("steps", {{"none", StepCounting::none},
                                                       {"first-token", StepCounting::first_token},
                                                       {"length", StepCounting::length},
                                                       {"lines", StepCounting::lines},
                                                       {"checker", StepCounting::checker}});
  manifest.limit = keys.value("limit", "an integer, or an expression in quotes", {integer});
  read_solutions(keys, manifest);
  manifest.time_limit = keys.value("time_limit", "a number of seconds", {integer, fraction});
  manifest.memory_limit =
      keys.value("memory_limit", R"(a size such as "256M")", {integer, fraction});
  manifest.include = keys.paths("include", folders_named);
  manifest.compile_flags = keys.words("compile_flags");
  return manifest;
}

void demand_complete(const Manifest& manifest, const Keys& keys, const ManifestFile& file) {
  keys.demand_with("validator_args", manifest.validator || manifest.validator_args.empty(),
                   "a `validator`");
  keys.demand_with("checker_args", manifest.checker || manifest.checker_args.empty(),
                   "a `checker`");
  keys.demand_with("steps", manifest.checker || manifest.steps != StepCounting::checker,
                   R"(a `checker` when it is "checker")");
  keys.demand_with("limit", manifest.steps != StepCounting::none,
                   R"(`steps` to say how they are counted, as in steps = "first-token")");
  if (!manifest.input && !manifest.generator && manifest.tests.empty()) {
    const Setting* input = keys.find("input");
    throw Mistake(file, input != nullptr ? input->key.offset : 0,
                  "there are no inputs; describe them under `input`, with lines such as "
                  "n = int(1..100) and ints(n, 1..10^9), or name a `generator` or `tests`");
  }
  if (!manifest.checker && !manifest.reference) {
    throw Mistake(file, 0,
                  "nothing tells a right output from a wrong one; name a `checker`, a "
                  "`reference` or an `accepted` solution");
  }
}

}  // namespace

Manifest read_manifest(const std::string& folder) {
  const std::string path = path_in(folder, manifest_name);
  if (!path_exists(path)) {
    throw Refusal(fmt::format("{} has no {}; `stepcheck init {}` writes one", folder, manifest_name,
                              shell_quote(folder)));
  }
  const std::shared_ptr<const ManifestFile> file = read_manifest_file(path);
  const Keys keys{folder, read_settings(file)};
  Manifest manifest = manifest_of(folder, keys);
  demand_complete(manifest, keys, *file);
  return manifest;
}

}  // namespace stepcheck
