// A libFuzzer target for the readers, and for the checkers behind them. See docs/testing.md.
#include <cstdlib>

#include "properties/core/problem.hpp"

namespace stepcheck {
namespace {

void demand(bool holds) {
  if (!holds) std::abort();
}

void read_as_input(const Problem& problem, std::string_view text) {
  std::string tidy;
  try {
    tidy = problem.tidy(text);
  } catch (const BadText&) {
    return;
  }
  demand(problem.tidy(tidy, Layout::strict) == tidy);
}

void read_as_answer(const Problem& problem, const std::string& text) {
  const std::string input = problem.domains().back().input_at(1, 1);
  const Trial lenient = problem.check(input, text, Layout::lenient);
  const Verdict strict = problem.check(input, text, Layout::strict).verdict;
  demand(strict.kind == Kind::malformed_output || strict == lenient.verdict);
  demand(problem.explain(input, lenient).has_value() ==
         (lenient.verdict.kind != Kind::malformed_output));
}

}  // namespace
}  // namespace stepcheck

// NOLINTNEXTLINE(*-identifier-naming): libFuzzer's
extern "C" int LLVMFuzzerTestOneInput(const char* data, std::size_t size) {
  const std::string text(data, size);
  for (const stepcheck::Problem* problem : stepcheck::all_problems()) {
    stepcheck::read_as_input(*problem, text);
    stepcheck::read_as_answer(*problem, text);
  }
  return 0;
}
