#include "exhaustive/cli/input.hpp"

#include <fmt/core.h>

#include "exhaustive/system/errors.hpp"

namespace stepcheck {

std::string legal_input(const Problem& problem, std::string_view text) {
  try {
    Reader reader{text, Layout::lenient};
    return problem.tidy_input(reader);
  } catch (const BadText& error) {
    throw Refusal(why_illegal(problem, error));
  }
}

std::string why_illegal(const Problem& problem, const BadText& error) {
  return fmt::format("illegal {} input: {}", problem.description().name, error.what());
}

}  // namespace stepcheck
