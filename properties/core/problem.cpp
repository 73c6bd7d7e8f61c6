#include "properties/core/problem.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <charconv>
#include <sstream>

#include "properties/core/printable.hpp"

namespace stepcheck {

std::vector<std::optional<std::string>> Problem::simpler_inputs(std::string_view input) const {
  std::vector<std::string> words;
  for (Reader reader{input, Layout::lenient}; !reader.at_end();) {
    words.emplace_back(reader.word("a word"));
  }
  std::vector<std::optional<std::string>> simpler;
  for (std::string& word : words) {
    const std::string whole = word;
    std::int64_t value = 0;
    const char* const end = whole.data() + whole.size();
    if (std::from_chars(whole.data(), end, value).ptr != end) continue;
    for (std::int64_t drop = std::int64_t{1} << 62U; drop > 0; drop /= 2) {
      simpler.emplace_back();
      if (value / drop == 0) continue;
      word = std::to_string(value < 0 ? value + drop : value - drop);
      try {
        simpler.back() = tidy(fmt::format("{}", fmt::join(words, " ")));
      } catch (const BadText&) {
        continue;
      }
    }
    word = whole;
  }
  return simpler;
}

std::optional<Explanation> Problem::explain(std::string_view /*input*/, const Trial& trial) const {
  const Verdict& verdict = trial.verdict;
  std::vector<std::string> lines;
  std::istringstream output{trial.output};
  for (std::string line; std::getline(output >> std::ws, line);) lines.push_back(line);
  if (!has_a_plan(verdict.kind) || lines.size() < verdict.steps) return std::nullopt;
  Explanation explanation{.lines = {"start"}};
  for (std::size_t step = 1; step <= verdict.steps; ++step) {
    const std::string& line = lines[lines.size() - verdict.steps + step - 1];
    explanation.lines.push_back(fmt::format("{} {}: {}", description_.limit.noun, step,
                                            printable_start(line.substr(0, line.find('\r')), 80)));
    if (step == verdict.bad_move) break;
  }
  return explanation;
}

}  // namespace stepcheck
