#include "exhaustive/cli/help.hpp"

#include <fmt/core.h>

#include <array>

#include "exhaustive/report/version.hpp"

namespace stepcheck {
namespace {

constexpr std::string_view purpose = "check solvers of contest problems against their step limits";

constexpr std::array<std::string_view, 5> exit_codes{
    "all that was asked for ran, and passed",
    "a counterexample; for validate, an illegal input",
    "refused before running: bad usage or input",
    "unfinished: interrupted, out of time, or a shard is missing",
    "the harness is at fault",
};

std::string with_value(const Option& option) {
  return option.value_name.empty() ? option.name : option.name + " " + option.value_name;
}

std::string roff(std::string_view text) {
  std::string escaped = "\\&";
  for (const char letter : text) {
    if (letter == '-') escaped += '\\';
    escaped += letter == '\'' ? "\\(aq" : std::string(letter == '\\' ? 2 : 1, letter);
  }
  return escaped;
}

}  // namespace

std::string general_help(std::span<const Command> commands) {
  std::string text = fmt::format("stepcheck: {}\n\nCommands:\n", purpose);
  for (const Command& command : commands) {
    text += fmt::format("  {:<10}{}\n", command.name, command.summary);
  }
  text += "\nExamples:\n";
  for (const Command& command : commands) text += "  stepcheck " + command.examples.front() + "\n";
  text += "\nExit codes, of every command but check:\n";
  for (std::size_t code = 0; code < exit_codes.size(); ++code) {
    text += fmt::format("  {}  {}\n", code, exit_codes[code]);
  }
  return text +
         "\nstepcheck COMMAND --help lists a command's options. Also: --version, --man-page.\n";
}

std::string help_for(const Command& command) {
  std::string text =
      fmt::format("Usage: stepcheck {} {}\n\n{}.\n", command.name, command.usage, command.summary);
  if (!command.options.empty()) text += "\nOptions:\n";
  for (const Option& option : command.options) {
    text += fmt::format("  {:<23}{}\n", with_value(option), option.help);
  }
  text += "\nExamples:\n";
  for (const std::string& example : command.examples) text += "  stepcheck " + example + "\n";
  return text;
}

std::string manual_page(std::span<const Command> commands) {
  std::string text = fmt::format(
      ".TH STEPCHECK 1 \"\" \"stepcheck {}\"\n.SH NAME\nstepcheck \\- {}\n.SH SYNOPSIS\n"
      ".B stepcheck\n.I COMMAND\n.RI [ ARGUMENTS ]\n.SH COMMANDS\n",
      version(), purpose);
  for (const Command& command : commands) {
    text += fmt::format(".SS \"{} {}\"\n{}.\n", command.name, roff(command.usage),
                        roff(command.summary));
    for (const Option& option : command.options) {
      text += fmt::format(".TP\n.B \"{}\"\n{}.\n", roff(with_value(option)), roff(option.help));
    }
    text += ".PP\n.EX\n";
    for (const std::string& example : command.examples) text += roff("stepcheck " + example) + "\n";
    text += ".EE\n";
  }
  text += ".SH EXIT STATUS\nOf every command but check, which follows its protocol:\n";
  for (std::size_t code = 0; code < exit_codes.size(); ++code) {
    text += fmt::format(".TP\n.B {}\n{}.\n", code, roff(exit_codes[code]));
  }
  return text +
         ".SH ENVIRONMENT\n.TP\n.B OMP_NUM_THREADS\nThe default number of threads.\n"
         ".TP\n.B NO_COLOR\nTurns colour off.\n"
         ".TP\n.B TMPDIR\nWhere judge makes its scratch folders.\n";
}

}  // namespace stepcheck
