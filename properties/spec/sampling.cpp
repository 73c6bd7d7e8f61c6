#include "properties/spec/sampling.hpp"

namespace stepcheck::spec {

bool Sampling::find() {
  while (ahead.effort > 0) {
    if (run()) return true;
    // Lists are cheap beside a search, so a long one before a hard condition gets its tries too.
    ahead.effort -= std::ssize(input.values) / 16 + ahead.step_cost();
  }
  return false;
}

bool Sampling::fill(std::size_t at, const Shape& shape, Values& values) {
  if (!program[at].is_used) {
    program[at].item->sample(shape, random_, scale_, values);
    return true;
  }
  const std::optional<std::int64_t> value = draw_open(at, shape.range);
  if (value) values.push_back(*value);
  return value.has_value();
}

// Plain draws are fair, so they come first. Then the range is cut down to its open values' ends.
std::optional<std::int64_t> Sampling::draw_open(std::size_t at, Range range) {
  for (int attempt = 0; attempt < 24; ++attempt) {
    if (attempt == 1) range = ahead.narrowed(at, range);
    if (range.empty()) return std::nullopt;
    if (attempt == 8) {
      const auto low = ahead.first_open(at, range, true);
      const auto high = ahead.first_open(at, range, false);
      range = {low.value_or(range.low), high.value_or(range.high)};
    }
    const std::int64_t value = draw(random_, range, scale_);
    if (ahead.is_open(at, {value, value})) return value;
  }
  return ahead.nearest_open(at, range, draw(random_, range, scale_));
}

bool Sampling::repeat(std::size_t at, std::int64_t count) {
  // Rounds are alike. The first may be impossible; once it is made, any other can be.
  constexpr int first_round_attempts = 100;
  for (std::int64_t made = 0; made < count; ++made) {
    const std::int64_t effort = ahead.effort;
    for (int attempt = 1; !round(at); ++attempt) {
      if (ahead.effort <= 0 || (made == 0 && attempt == first_round_attempts)) return false;
    }
    if (made > 0) ahead.effort = effort;
  }
  return true;
}

std::string sample_input(const Program& program, RandomStream random, Scale scale) {
  Sampling sampling{program, random, scale};
  if (!sampling.find()) fail_to_find(program[sampling.ahead.obstacle]);
  return std::move(sampling.input.text);
}

void fail_to_find(const Statement& obstacle) {
  obstacle.place.fail(
      "a long search found no input that gets past this line; expected a condition that more "
      "inputs meet, or a generator");
}

}  // namespace stepcheck::spec
