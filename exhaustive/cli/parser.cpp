// CLI11 only splits the words. It reads 010 as 8 and -1 as 2^64 - 1, so values stay text; and it
// splits a positional "[a,b]", so positionals are taken from what it leaves over.
#include "exhaustive/cli/parser.hpp"

#include <fmt/core.h>

#include <CLI/App.hpp>
#include <CLI/Config.hpp>
#include <CLI/Formatter.hpp>
#include <algorithm>

#include "exhaustive/system/errors.hpp"
#include "exhaustive/system/phrases.hpp"

namespace stepcheck {
namespace {

void declare(CLI::App& app, const Option& option) {
  if (option.value_name.empty()) {
    app.add_flag(option.name)->disable_flag_override();
  } else {
    app.add_option(option.name)->expected(1)->multi_option_policy(CLI::MultiOptionPolicy::TakeAll);
  }
}

void check_positionals(const Command& command, const std::vector<std::string>& positionals) {
  for (const std::string& word : positionals) {
    if (word == "-" || !word.starts_with(command.dashed_positionals ? "--" : "-")) continue;
    std::vector<std::string> valid;
    for (const Option& option : command.options) valid.push_back(option.name);
    valid.emplace_back("--help");
    throw Refusal(
        fmt::format("unknown option '{}'; {} takes {}", word, command.name, joined(valid)));
  }
  const std::string usage = fmt::format("usage: stepcheck {} {}", command.name, command.usage);
  if (positionals.size() < command.positionals_min)
    throw Refusal("an argument is missing; " + usage);
  if (positionals.size() > command.positionals_max) {
    throw Refusal(fmt::format("unexpected '{}'; {}", positionals[command.positionals_max], usage));
  }
}

}  // namespace

std::optional<Arguments> parse_arguments(const Command& command, std::vector<std::string> words) {
  const auto dashes = std::ranges::find(words, "--");
  const bool has_dashes = dashes != words.end();
  const std::vector<std::string> after_dashes(dashes + (has_dashes ? 1 : 0), words.end());
  words.erase(dashes, words.end());

  CLI::App app;
  app.allow_extras();
  for (const Option& option : command.options) declare(app, option);
  try {
    std::ranges::reverse(words);
    app.parse(words);
  } catch (const CLI::CallForHelp&) {
    return std::nullopt;
  } catch (const CLI::ParseError& error) {
    throw Refusal(error.what());
  }

  Arguments arguments{.positionals = app.remaining()};
  check_positionals(command, arguments.positionals);
  if (has_dashes && !command.takes_command)
    throw Refusal(command.name + " takes no command after --");
  if (has_dashes && after_dashes.empty()) throw Refusal("a command must follow --");
  arguments.command = after_dashes;
  for (const Option& option : command.options) {
    const auto& values = app.get_option(option.name)->results();
    if (values.empty()) continue;
    const bool varies = std::ranges::count(values, values.front()) != std::ssize(values);
    if (varies && !option.repeatable) throw Refusal(option.name + " is given twice");
    arguments.options[option.name] = values;
  }
  return arguments;
}

}  // namespace stepcheck
