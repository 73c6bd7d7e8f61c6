#include <fmt/core.h>

#include "properties/squid/parts.hpp"

namespace stepcheck::squid {
namespace {

std::string line_for(std::string_view label, const Buckets& buckets) {
  return fmt::format("{:<20} {:>10} {:>10} {:>10}", label, buckets[0], buckets[1], buckets[2]);
}

}  // namespace

Explanation explain(const Buckets& input, const Plan& plan, const Verdict& verdict) {
  constexpr std::size_t moments_max = 8;
  Explanation explanation{.lines = {line_for("start", input)},
                          .figure = {.caption = "Litres in buckets 1, 2 and 3",
                                     .bars = {{"start", {input.begin(), input.end()}}}}};
  std::vector<Bars>& moments = explanation.figure.bars;
  Buckets buckets = input;
  for (std::size_t step = 1; step <= plan.size(); ++step) {
    const auto [from, into] = plan[step - 1];
    const std::string label = fmt::format("pour {}: {} into {}", step, from, into);
    if (step == verdict.bad_move) {
      explanation.lines.push_back(label);
      explanation.figure.caption += ", up to " + label;
      break;
    }
    std::int64_t& target = buckets.at(static_cast<std::size_t>(into - 1));
    buckets.at(static_cast<std::size_t>(from - 1)) -= target;
    target *= 2;
    explanation.lines.push_back(line_for(label, buckets));
    if (moments.size() == moments_max) moments.erase(moments.begin() + 1);
    moments.push_back({label, {buckets.begin(), buckets.end()}});
  }
  return explanation;
}

}  // namespace stepcheck::squid
