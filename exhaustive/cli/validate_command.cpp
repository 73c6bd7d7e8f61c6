#include <fmt/core.h>

#include "exhaustive/cli/input.hpp"
#include "exhaustive/cli/shared_options.hpp"
#include "exhaustive/contest/protocols.hpp"
#include "exhaustive/subject/lookup.hpp"
#include "exhaustive/system/files.hpp"
#include "exhaustive/system/terminal.hpp"

namespace stepcheck {
namespace {

bool is_legal(const Problem& problem, const std::string& text, Layout layout) {
  try {
    Reader reader{text, layout};
    static_cast<void>(problem.tidy_input(reader));
    for (const auto& [topic, note] : reader.notes()) warn("note: " + note);
  } catch (const BadText& error) {
    warn(why_illegal(problem, error));
    return false;
  }
  print(fmt::format("ok: a legal {} input\n", problem.description().name));
  return true;
}

int validate_input(const Arguments& arguments) {
  const Protocol& protocol = protocol_named(arguments.value("--protocol").value_or("testlib"));
  const Problem& problem = problem_named(arguments.positionals[0]);
  const std::string path = arguments.positionals.size() > 1 ? arguments.positionals[1] : "-";
  const bool legal = is_legal(problem, read_file(path, text_bytes_max), layout_of(arguments));
  return legal ? protocol.legal_input_code : protocol.illegal_input_code;
}

}  // namespace

Command validate_command() {
  return {.name = "validate",
          .usage = "PROBLEM [INPUT] [OPTIONS]",
          .summary = "Say whether a file, or standard input, is a legal input",
          .positionals_min = 1,
          .positionals_max = 2,
          .options = {{"--protocol", "NAME", "With kattis, exit 42 or 43 in place of 0 or 1"},
                      strict_option()},
          .examples = {"validate bishop input.txt --strict"},
          .run = validate_input};
}

}  // namespace stepcheck
