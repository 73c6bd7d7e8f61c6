// A command declares its words here. Parsing, --help and the manual page all follow from that.
#pragma once

#include <cstddef>
#include <map>
#include <optional>
#include <string>
#include <vector>

namespace stepcheck {

struct Option {
  std::string name;
  // Empty for a flag.
  std::string value_name;
  std::string help;
  bool repeatable = false;
};

using Options = std::vector<Option>;

struct Arguments {
  // The path by which stepcheck was started, for replay lines.
  std::string called_as;
  std::vector<std::string> positionals;
  // The words after "--".
  std::vector<std::string> command;
  // Those that were given.
  std::map<std::string, std::vector<std::string>> options;

  [[nodiscard]] bool has(const std::string& name) const { return options.contains(name); }
  [[nodiscard]] std::vector<std::string> values(const std::string& name) const {
    return has(name) ? options.at(name) : std::vector<std::string>{};
  }
  // The option's value through `parse(name, text)`, if it was given.
  template <class Parse>
  [[nodiscard]] auto parsed(const std::string& name, Parse parse) const {
    return has(name) ? std::optional{parse(name, options.at(name).back())} : std::nullopt;
  }
  [[nodiscard]] std::optional<std::string> value(const std::string& name) const {
    return parsed(name, [](const std::string& /*name*/, const std::string& text) { return text; });
  }
};

struct Command {
  std::string name;
  std::string usage;
  std::string summary;
  std::size_t positionals_min = 0;
  std::size_t positionals_max = 0;
  bool takes_command = false;
  Options options;
  // Whether a word with a single dash, such as -appes, is a positional.
  bool dashed_positionals = false;
  // Each without the leading "stepcheck ".
  std::vector<std::string> examples;
  // Returns the exit code.
  int (*run)(const Arguments&) = nullptr;
  // For a command whose callers expect bad usage to be reported in a way of their own.
  int (*refuse)(const std::string& reason) = nullptr;
};

Command sweep_command();
Command judge_command();
Command replay_command();
Command hunt_command();
Command merge_command();
Command solve_command();
Command check_command();
Command validate_command();
Command export_command();
Command list_command();

}  // namespace stepcheck
