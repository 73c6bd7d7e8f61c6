// Replays each plan of a batch pour by pour, a plan to a lane. Only a pour's source can run dry, so
// the statement comes to this: every pour but the last leaves something in its source, the last
// leaves nothing, and each names two different buckets.
#include "properties/squid/batch_checker.hpp"

#include <algorithm>

#include "properties/core/plan_hash.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "properties/squid/batch_checker.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace stepcheck::squid::HWY_NAMESPACE {
namespace {

namespace hn = hwy::HWY_NAMESPACE;
using Columns = PlanBatch::Columns;
using Tag = hn::CappedTag<std::int32_t, batch_size / 2>;
using UnsignedTag = hn::RebindToUnsigned<Tag>;
using Vector = hn::Vec<Tag>;
using Mask = hn::Mask<Tag>;
constexpr Tag tag;
constexpr UnsignedTag unsigned_tag;
constexpr std::size_t lanes = hn::MaxLanes(tag);
constexpr std::int32_t row_size = PlanBatch::pours_per_row;

// A bucket holds up to 3 x 10^9. Kept 2^31 too low, its level compares rightly as a signed number.
constexpr std::uint32_t offset = 0x8000'0000;

HWY_INLINE Vector all(std::int32_t value) { return hn::Set(tag, value); }
HWY_INLINE Vector load(const Columns& columns, std::size_t at) {
  return hn::BitCast(tag, hn::Load(unsigned_tag, columns.data() + at));
}
HWY_INLINE void store(Vector value, Columns& columns, std::size_t at) {
  hn::Store(hn::BitCast(unsigned_tag, value), unsigned_tag, columns.data() + at);
}
HWY_INLINE Vector litres_of(Vector level) { return level ^ hn::SignBit(tag); }

HWY_INLINE Vector by_sign(Vector sign, Vector if_negative, Vector otherwise) {
  // On SSSE3, Highway 1.0.3 blends by every bit rather than by the sign alone.
  if constexpr (HWY_TARGET == HWY_SSSE3) sign = hn::BroadcastSignBit(sign);
  return hn::IfNegativeThenElse(sign, if_negative, otherwise);
}

// The lowest `count` bits, for any count.
HWY_INLINE Vector low_bits(Vector count) {
  const auto shift = hn::BitCast(unsigned_tag, hn::Min(hn::Max(count, all(0)), all(row_size - 1)));
  const Vector bits = hn::BitCast(tag, hn::Set(unsigned_tag, 1) << shift) - all(1);
  return bits | hn::VecFromMask(tag, count > all(row_size - 1));
}

struct Pours {
  Vector from_2, from_3, into_2, into_3;

  [[nodiscard]] HWY_INLINE Pours only(Vector bits) const {
    return {from_2 & bits, from_3 & bits, into_2 & bits, into_3 & bits};
  }

  template <int Bits>
  [[nodiscard]] HWY_INLINE Pours shifted_left() const {
    return {hn::ShiftLeft<Bits>(from_2), hn::ShiftLeft<Bits>(from_3), hn::ShiftLeft<Bits>(into_2),
            hn::ShiftLeft<Bits>(into_3)};
  }

  template <int Bits>
  [[nodiscard]] HWY_INLINE Pours shifted_right() const {
    return {hn::ShiftRight<Bits>(from_2), hn::ShiftRight<Bits>(from_3),
            hn::ShiftRight<Bits>(into_2), hn::ShiftRight<Bits>(into_3)};
  }

  // The pours that name a bucket 4, or one bucket twice.
  [[nodiscard]] HWY_INLINE Vector misnamed() const {
    return (from_2 & from_3) | (into_2 & into_3) | hn::Not((from_2 ^ into_2) | (from_3 ^ into_3));
  }
};

struct Levels {
  Columns first, second, third;
};

// The replay of one vector of plans.
class Replay {
 public:
  HWY_INLINE Replay(const Levels& levels, const PlanBatch& plans, std::size_t at)
      : second_(load(levels.second, at)),
        third_(load(levels.third, at)),
        total_(load(levels.first, at) + second_ + third_),
        length_(load(plans.lengths, at)) {}

  // Takes up a row. What it returns has the last pour and all after it blanked. A blank pours
  // bucket 1 into itself, which changes nothing and leaves nothing.
  HWY_INLINE Pours enter(const PlanBatch::Row& row, std::size_t at, std::int32_t first_step) {
    const Vector pours_left = length_ - all(first_step);
    const Vector in_plan = low_bits(pours_left);
    const Vector before_last = low_bits(pours_left - all(1));
    const Pours pours = Pours{load(row.from_2, at), load(row.from_3, at), load(row.into_2, at),
                              load(row.into_3, at)}
                            .only(in_plan);
    misnamed_ |= pours.misnamed() & in_plan;
    const Pours last = pours.only(in_plan ^ before_last);
    last_ = {last_.from_2 | last.from_2, last_.from_3 | last.from_3, last_.into_2 | last.into_2,
             last_.into_3 | last.into_3};
    const Vector hash =
        fold(fold(fold(fold(hash_, pours.from_2), pours.from_3), pours.into_2), pours.into_3);
    hash_ = hn::IfThenElse(pours_left > all(0), hash, hash_);
    return pours.only(before_last);
  }

  // Makes the pour that the sign bits name.
  HWY_INLINE void pour(const Pours& signs) {
    const Vector source = level_of(signs.from_2, signs.from_3);
    const Vector target = level_of(signs.into_2, signs.into_3);
    pours_leaving_some_ -= hn::VecFromMask(tag, source > target);
    const Vector amount = litres_of(target);
    const Vector drained = source - amount;
    const Vector doubled = target + amount;
    second_ = by_sign(signs.from_2, drained, by_sign(signs.into_2, doubled, second_));
    third_ = by_sign(signs.from_3, drained, by_sign(signs.into_3, doubled, third_));
  }

  HWY_INLINE void finish(BatchVerdicts& verdicts, std::size_t at) const {
    const auto sign = [](Vector bit) HWY_ATTR { return hn::VecFromMask(tag, bit != all(0)); };
    const Mask last_empties = level_of(sign(last_.from_2), sign(last_.from_3)) ==
                              level_of(sign(last_.into_2), sign(last_.into_3));
    const Mask others_leave_some = pours_leaving_some_ == length_ - all(1);
    const Mask well_named = misnamed_ == all(0);
    const Mask within_limit = length_ < all(step_limit + 1);
    const Mask accepted =
        hn::And(hn::And(last_empties, others_leave_some), hn::And(well_named, within_limit));
    store(hn::VecFromMask(tag, accepted), verdicts.accepted, at);
    store(length_, verdicts.steps, at);
    store(hash_, verdicts.plan_hashes, at);
  }

 private:
  [[nodiscard]] HWY_INLINE Vector level_of(Vector is_2, Vector is_3) const {
    return by_sign(is_2, second_, by_sign(is_3, third_, total_ - second_ - third_));
  }

  static HWY_INLINE Vector fold(Vector hash, Vector word) {
    const auto mixed =
        hn::BitCast(unsigned_tag, hash ^ word) * hn::Set(unsigned_tag, plan_hash_multiplier);
    return hn::BitCast(tag, mixed ^ hn::ShiftRight<plan_hash_shift>(mixed));
  }

  Vector second_, third_, total_, length_;
  Vector pours_leaving_some_ = all(0);
  Vector misnamed_ = all(0);
  Vector hash_ = all(static_cast<std::int32_t>(plan_hash_start));
  Pours last_{all(0), all(0), all(0), all(0)};
};

constexpr int pours_unrolled = 8;

template <int Step = 0>
HWY_INLINE void pour_some(Replay& one, const Pours& one_pours, Replay& other,
                          const Pours& other_pours) {
  one.pour(one_pours.shifted_left<row_size - 1 - Step>());
  other.pour(other_pours.shifted_left<row_size - 1 - Step>());
  if constexpr (Step + 1 < pours_unrolled) pour_some<Step + 1>(one, one_pours, other, other_pours);
}

// Two vectors at a time: each pour waits for the one before, and the other vector fills the wait.
void replay_pair(const Levels& levels, const PlanBatch& plans, std::size_t at,
                 BatchVerdicts& verdicts) {
  Replay one{levels, plans, at};
  Replay other{levels, plans, at + lanes};
  const Vector lengths = hn::Max(load(plans.lengths, at), load(plans.lengths, at + lanes));
  const std::int32_t steps = std::min<std::int32_t>(hn::GetLane(hn::MaxOfLanes(tag, lengths)),
                                                    row_size * PlanBatch::row_count);
  const PlanBatch::Row* row = plans.rows.data();
  for (std::int32_t first = 0; first < steps; first += row_size, ++row) {
    Pours one_pours = one.enter(*row, at, first);
    Pours other_pours = other.enter(*row, at + lanes, first);
    const std::int32_t end = std::min(steps - 1, first + row_size);
    for (std::int32_t step = first; step < end; step += pours_unrolled) {
      pour_some(one, one_pours, other, other_pours);
      one_pours = one_pours.shifted_right<pours_unrolled>();
      other_pours = other_pours.shifted_right<pours_unrolled>();
    }
  }
  one.finish(verdicts, at);
  other.finish(verdicts, at + lanes);
}

void replay_batch(std::span<const Buckets> inputs, const PlanBatch& plans,
                  BatchVerdicts& verdicts) {
  alignas(64) Levels levels{};
  for (std::size_t at = 0; at < inputs.size(); ++at) {
    levels.first[at] = static_cast<std::uint32_t>(inputs[at][0]) - offset;
    levels.second[at] = static_cast<std::uint32_t>(inputs[at][1]) - offset;
    levels.third[at] = static_cast<std::uint32_t>(inputs[at][2]) - offset;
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
