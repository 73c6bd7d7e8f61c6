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
    Reader reader{text, Layout::lenient};
    tidy = problem.tidy_input(reader);
  } catch (const BadText&) {
    return;
  }
  Reader again{tidy, Layout::strict};
  demand(problem.tidy_input(again) == tidy);
}

void read_as_answer(const Problem& problem, const std::string& text) {
  const std::string input = problem.input_at({problem.domains().back().name, {1, 1}}, 1);
  const Trial lenient = problem.check_output(input, text, Layout::lenient);
  const Verdict strict = problem.check_output(input, text, Layout::strict).verdict;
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
