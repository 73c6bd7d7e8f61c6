// Replays each plan of a batch pour by pour, a plan to a lane. Between two buckets only the fuller
// may pour, and an empty bucket never fills again. So the statement comes to this: each pour names
// two different buckets; all but the last go from the fuller, and leave no bucket empty; and the
// last is between equal buckets. It accepts exactly the plans that `check` passes, and hashes those
// as `hash_plan` does.
#include "properties/squid/parts.hpp"

#include <algorithm>

#include "properties/core/hash.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "properties/squid/batch_checker.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace stepcheck::squid::HWY_NAMESPACE {
namespace {

namespace hn = hwy::HWY_NAMESPACE;
using Columns = PlanBatch::Columns;
using Tag = hn::CappedTag<std::uint32_t, batch_size / 2>;
using Vector = hn::Vec<Tag>;
using Mask = hn::Mask<Tag>;
constexpr Tag tag;
constexpr std::size_t lanes = hn::MaxLanes(tag);
constexpr std::uint32_t row_size = PlanBatch::pours_per_row;

HWY_INLINE Vector all(std::uint32_t value) { return hn::Set(tag, value); }
HWY_INLINE Vector load(const Columns& columns, std::size_t at) {
  return hn::Load(tag, columns.data() + at);
}

// A bit for each pour of a row that comes before step `end`.
HWY_INLINE Vector pours_before(Vector end, std::uint32_t first_step) {
  const Vector count = hn::Max(end, all(first_step)) - all(first_step);
  const Vector bits = (all(1) << hn::Min(count, all(row_size - 1))) - all(1);
  return bits | hn::VecFromMask(tag, count > all(row_size - 1));
}

HWY_INLINE Vector fold(Vector hash, Vector word) {
  const Vector mixed = (hash ^ word) * all(plan_hash_multiplier);
  return mixed ^ hn::ShiftRight<plan_hash_shift>(mixed);
}

struct Levels {
  Columns first, second, third;
};

// The replay of one vector of plans. A pour is between a lower-numbered and a higher-numbered
// bucket. Bucket 2 stands in for whichever of 1 and 3 is spared; sparing both makes a pour that
// does nothing.
class Replay {
 public:
  HWY_INLINE Replay(const Levels& levels, const PlanBatch& plans, std::size_t at)
      : at_(at),
        first_(load(levels.first, at)),
        third_(load(levels.third, at)),
        total_(first_ + load(levels.second, at) + third_),
        length_(load(plans.lengths, at)) {}

  HWY_INLINE void enter(const PlanBatch::Row& row, std::uint32_t first_step) {
    const Vector in_plan = pours_before(length_, first_step);
    const Vector from_2 = load(row.from_2, at_) & in_plan;
    const Vector from_3 = load(row.from_3, at_) & in_plan;
    const Vector into_2 = load(row.into_2, at_) & in_plan;
    const Vector into_3 = load(row.into_3, at_) & in_plan;
    const Vector hash = fold(fold(fold(fold(hash_, from_2), from_3), into_2), into_3);
    hash_ = hn::IfThenElse(in_plan == all(0), hash_, hash);

    const Vector names_a_fourth = (from_2 & from_3) | (into_2 & into_3);
    const Vector names_one_twice = hn::AndNot((from_2 ^ into_2) | (from_3 ^ into_3), in_plan);
    illegal_ |= names_a_fourth | names_one_twice;

    before_last_ = pours_before(length_ - all(1), first_step);
    const Vector spares_first = (from_2 | from_3) & (into_2 | into_3);
    const Vector spares_third = hn::Not(from_3 | into_3);
    last_spares_first_ |= spares_first & (in_plan ^ before_last_);
    last_spares_third_ |= spares_third & (in_plan ^ before_last_);
    spares_first_ = spares_first | hn::Not(before_last_);
    spares_third_ = spares_third | hn::Not(before_last_);
    // It starts as the pours that are said to come from the lower bucket.
    wrong_way_ = into_3 | hn::AndNot(from_3, into_2);
  }

  // Makes the row's pour at `bit`, from the fuller bucket.
  HWY_INLINE void pour(Vector bit) {
    const Mask spares_first = hn::TestBit(spares_first_, bit);
    const Mask spares_third = hn::TestBit(spares_third_, bit);
    const Vector higher = hn::IfThenElse(spares_third, second(), third_);
    const Vector amount = hn::Min(hn::IfThenElse(spares_first, second(), first_), higher);
    const Vector from_lower = hn::VecFromMask(tag, amount == higher);
    wrong_way_ ^= from_lower & bit;
    const Vector lower_gains = (amount ^ from_lower) - from_lower;
    first_ += hn::IfThenZeroElse(spares_first, lower_gains);
    third_ -= hn::IfThenZeroElse(spares_third, lower_gains);
  }

  HWY_INLINE void leave() { illegal_ |= wrong_way_ & before_last_; }

  HWY_INLINE void finish(BatchVerdicts& verdicts) const {
    const Mask all_legal = illegal_ == all(0);
    // Equal buckets pour from the lower one here, so it is never bucket 3 that empties early.
    const Mask none_empty_yet = hn::Min(first_, second()) != all(0);
    const Mask last_empties = hn::IfThenElse(last_spares_first_ == all(0), first_, second()) ==
                              hn::IfThenElse(last_spares_third_ == all(0), third_, second());
    // A length of 0 wraps round, and fails too.
    const Mask within_limit = length_ - all(1) < all(step_limit);
    const Mask accepted =
        hn::And(hn::And(all_legal, none_empty_yet), hn::And(last_empties, within_limit));
    hn::Store(hn::VecFromMask(tag, accepted), tag, &verdicts.accepted[at_]);
    hn::Store(length_, tag, &verdicts.steps[at_]);
    hn::Store(hash_, tag, &verdicts.plan_hashes[at_]);
  }

 private:
  [[nodiscard]] HWY_INLINE Vector second() const { return total_ - first_ - third_; }

  std::size_t at_;
  Vector first_, third_, total_, length_;
  Vector hash_ = all(plan_hash_start);
  // These are nonzero for yes.
  Vector illegal_ = all(0), last_spares_first_ = all(0), last_spares_third_ = all(0);
  // These have a bit for each pour of the current row.
  Vector before_last_ = all(0), spares_first_ = all(0), spares_third_ = all(0), wrong_way_ = all(0);
};

// Two vectors at a time: each pour waits for the one before, and the other vector fills the wait.
void replay_pair(const Levels& levels, const PlanBatch& plans, std::size_t at,
                 BatchVerdicts& verdicts) {
  Replay one{levels, plans, at};
  Replay other{levels, plans, at + lanes};
  const Vector lengths = hn::Max(load(plans.lengths, at), load(plans.lengths, at + lanes));
  const std::uint32_t steps = std::min<std::uint32_t>(hn::GetLane(hn::MaxOfLanes(tag, lengths)),
                                                      row_size * PlanBatch::row_count);
  for (std::uint32_t first = 0; first < steps; first += row_size) {
    one.enter(plans.rows[first / row_size], first);
    other.enter(plans.rows[first / row_size], first);
    Vector bit = all(1);
    for (std::uint32_t left = std::min(steps - 1 - first, row_size); left > 0; --left) {
      one.pour(bit);
      other.pour(bit);
      bit += bit;
    }
    one.leave();
    other.leave();
  }
  one.finish(verdicts);
  other.finish(verdicts);
}

void replay_batch(std::span<const Buckets> inputs, const PlanBatch& plans,
                  BatchVerdicts& verdicts) {
  alignas(64) Levels levels{};
  for (std::size_t at = 0; at < inputs.size(); ++at) {
    levels.first[at] = static_cast<std::uint32_t>(inputs[at][0]);
    levels.second[at] = static_cast<std::uint32_t>(inputs[at][1]);
    levels.third[at] = static_cast<std::uint32_t>(inputs[at][2]);
  }
  for (std::size_t at = 0; at < inputs.size(); at += 2 * lanes) {
    replay_pair(levels, plans, at, verdicts);
  }
  verdicts.target = hwy::TargetName(HWY_TARGET);
}

}  // namespace
}  // namespace stepcheck::squid::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace stepcheck::squid {

HWY_EXPORT(replay_batch);

void check_batch(std::span<const Buckets> inputs, const PlanBatch& plans, BatchVerdicts& verdicts) {
  HWY_DYNAMIC_DISPATCH(replay_batch)(inputs, plans, verdicts);
}

}  // namespace stepcheck::squid
#endif
