#include "properties/spec/survey.hpp"

#include "properties/spec/counting.hpp"
#include "properties/spec/sampling.hpp"

namespace stepcheck::spec {
namespace {

// Makes one round of each repeat, and takes the others to be the same.
class Survey : public Sampling {
 public:
  enum class Aim : std::uint8_t { uniform, highest, lowest, mixed };

  Survey(const Program& walked, RandomStream& random)
      : Sampling(walked, random, Scale::uniform), dice_(random) {}

  // The input's size with each value at its widest, if an input came of it.
  std::optional<std::uint64_t> measure(Aim aim) {
    aim_ = aim;
    bytes_ = 0;
    rounds_ = 1;
    too_large_.reset();
    if (!run()) return std::nullopt;
    if (too_large_) throw TooLarge(*too_large_);
    static_cast<void>(program.limit_under(ahead.names));
    return static_cast<std::uint64_t>(bytes_);
  }

 private:
  bool fill(std::size_t at, const Shape& shape, Values& values) override {
    if (!program[at].is_number) return true;
    const std::uint64_t way =
        aim_ == Aim::mixed ? dice_.below(4) : static_cast<std::uint64_t>(aim_);
    if (way == 0) return Sampling::fill(at, shape, values);
    values.push_back(way == 1   ? shape.range.high
                     : way == 2 ? shape.range.low
                                : shape.range.simplest());
    return settle(at, shape, values);
  }

  void emit(std::size_t at, const Shape& shape, const Values& /*values*/) override {
    add(at, std::max<Wide>(program[at].item->bytes_max(shape), program[at].ends_line));
  }

  bool repeat(std::size_t at, std::int64_t count) override {
    if (count == 0) return true;
    const Wide outer = rounds_;
    const Wide before = bytes_;
    rounds_ = std::min<Wide>(rounds_ * count, text_bytes_max + 1);
    const bool made = round(at);
    if (bytes_ == before) add(at, 1);
    rounds_ = outer;
    return made;
  }

  void add(std::size_t at, Wide bytes) {
    bytes_ += rounds_ * bytes;
    if (bytes_ > text_bytes_max && !too_large_) too_large_ = program[at].place;
  }

  RandomStream& dice_;
  Aim aim_ = Aim::uniform;
  Wide bytes_ = 0;
  Wide rounds_ = 1;
  std::optional<Place> too_large_;
};

}  // namespace

std::uint64_t survey(const Program& program) {
  constexpr std::uint64_t tries = 128;
  RandomStream random{0, 0, 0};
  Survey walk{program, random};
  walk.measure(Survey::Aim::highest);
  walk.measure(Survey::Aim::lowest);
  std::uint64_t found = 0;
  std::uint64_t bytes = 0;
  for (std::uint64_t attempt = 0; attempt < tries && walk.ahead.effort > 0; ++attempt) {
    walk.measure(Survey::Aim::mixed);
    const std::optional<std::uint64_t> size = walk.measure(Survey::Aim::uniform);
    found += size.has_value();
    bytes += size.value_or(0);
  }
  if (found > 0) return std::max<std::uint64_t>(bytes / found, 1);

  Lookahead ahead{program};
  if (Counter{program, ahead}.count(0, program.size(), 0) == 0) {
    program[ahead.obstacle].place.fail(
        "the spec allows no input; expected some values to get past this line");
  }
  for (walk.ahead.effort = Lookahead::effort_at_first; walk.ahead.effort > 0;
       walk.ahead.effort -= walk.ahead.step_cost()) {
    if (const auto size = walk.measure(Survey::Aim::uniform))
      return std::max<std::uint64_t>(*size, 1);
  }
  fail_to_find(program[walk.ahead.obstacle]);
}

}  // namespace stepcheck::spec
