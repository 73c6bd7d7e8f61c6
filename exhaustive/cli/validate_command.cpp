#include <fmt/format.h>

#include "exhaustive/cli/commands.hpp"
#include "exhaustive/contest/protocols.hpp"
#include "exhaustive/subject/lookup.hpp"
#include "exhaustive/system/files.hpp"
#include "exhaustive/system/terminal.hpp"

namespace stepcheck {

int validate_input(const Options& options) {
  const Protocol& protocol = protocol_named(options.protocol);
  const Problem& problem = problem_named(options.problem);
  const std::string text =
      read_file(options.operands.empty() ? "-" : options.operands.front(), text_bytes_max);
  Notes notes;
  try {
    problem.validate(text, options.subject.layout, notes);
  } catch (const BadText& error) {
    warn(why_illegal(problem, error));
    return protocol.illegal_input_code;
  }
  for (const auto& [topic, note] : notes) warn("note: " + note);
  print(fmt::format("ok: a legal {} input\n", problem.description().name));
  return protocol.legal_input_code;
}

}  // namespace stepcheck
