// The part of batch_checker.cpp that takes a row's 32 pours at once, since it needs no litres.
// Highway includes it again for each target, hence the guard.
#if defined(STEPCHECK_SQUID_BATCH_ROWS) == defined(HWY_TARGET_TOGGLE)
#ifdef STEPCHECK_SQUID_BATCH_ROWS
#undef STEPCHECK_SQUID_BATCH_ROWS
#else
#define STEPCHECK_SQUID_BATCH_ROWS
#endif

#include <hwy/highway.h>

#include "properties/core/hash.hpp"
#include "solvers/squid/problem.hpp"

HWY_BEFORE_NAMESPACE();
namespace stepcheck::squid::HWY_NAMESPACE {

namespace hn = hwy::HWY_NAMESPACE;
using Columns = PlanBatch::Columns;
using WideTag = hn::CappedTag<std::uint32_t, batch_size / 2>;
using Wide = hn::Vec<WideTag>;
inline constexpr WideTag wide;
inline constexpr std::size_t wide_lanes = hn::MaxLanes(wide);
inline constexpr std::uint32_t row_size = PlanBatch::pours_per_row;

HWY_INLINE Wide all(std::uint32_t value) { return hn::Set(wide, value); }
HWY_INLINE Wide load(const Columns& columns, std::size_t at) {
  return hn::Load(wide, columns.data() + at);
}
HWY_INLINE void store(Wide value, Columns& columns, std::size_t at) {
  hn::Store(value, wide, columns.data() + at);
}

struct alignas(64) Batch {
  Columns first, second, third;
  // 0 for a plan past the limit, which so fails.
  Columns lengths;
  // Nonzero for yes.
  Columns illegal;
  // These have a bit for each pour of the current row. A pour's left bucket is the last target or
  // its stand-in, and its right one the last source or its stand-in.
  Columns spares_target, spares_source, into_right;
};

// As if each plan followed a pour from bucket 2 into bucket 1.
alignas(64) inline constexpr PlanBatch::Row row_before_all = [] {
  PlanBatch::Row row{};
  row.from_2.fill(~0U);
  return row;
}();

HWY_INLINE Wide fold(Wide hash, Wide word) {
  const Wide mixed = (hash ^ word) * all(plan_hash_multiplier);
  return mixed ^ hn::ShiftRight<plan_hash_shift>(mixed);
}

// A bucket for each pour of a row.
struct Named {
  Wide is_2, is_3;
};

HWY_INLINE Wide differ(const Named& one, const Named& other) {
  return (one.is_2 ^ other.is_2) | (one.is_3 ^ other.is_3);
}

HWY_INLINE Wide one_pour_earlier(Wide bits, Wide row_before) {
  return (bits + bits) | hn::ShiftRight<row_size - 1>(row_before);
}

HWY_INLINE hn::Mask<WideTag> is_negative(Wide value) { return hn::TestBit(value, all(1U << 31U)); }

// Bits for the pours of a row, by where they lie in their plan.
struct Extent {
  Wide in_plan, last, first_past_end;
};

// `left` is how many pours each plan has from the row's first on, and may be negative.
HWY_INLINE Extent extent_of(Wide left) {
  const Wide ended = hn::VecFromMask(wide, is_negative(left));
  const Wide first_past_end = hn::IfThenElseZero(hn::AndNot(all(row_size - 1), left) == all(0),
                                                 all(1) << (left & all(row_size - 1)));
  const Wide last = hn::IfThenElse(left == all(row_size), all(1U << (row_size - 1)),
                                   hn::ShiftRight<1>(first_past_end));
  return {hn::AndNot(ended, first_past_end - all(1)), last, first_past_end};
}

// Hashes a row, checks its buckets' numbers, and says of its pours what `Replay` needs to know.
HWY_INLINE void read_row(const PlanBatch& plans, std::uint32_t number, std::size_t at, Batch& batch,
                         Columns& hashes) {
  const PlanBatch::Row& row = plans.rows[number];
  const PlanBatch::Row& before = number == 0 ? row_before_all : plans.rows[number - 1];
  const Wide left = load(batch.lengths, at) - all(number * row_size);
  if (hn::AllTrue(wide, is_negative(left))) {
    for (Columns* bits : {&batch.spares_target, &batch.spares_source, &batch.into_right}) {
      store(all(0), *bits, at);
    }
    return;
  }
  const auto [in_plan, last, first_past_end] = extent_of(left);
  const Named from{load(row.from_2, at) & in_plan, load(row.from_3, at) & in_plan};
  const Named into{load(row.into_2, at) & in_plan, load(row.into_3, at) & in_plan};
  const Wide hash = load(hashes, at);
  const Wide folded = fold(fold(fold(fold(hash, from.is_2), from.is_3), into.is_2), into.is_3);
  store(hn::IfThenElse(in_plan == all(0), hash, folded), hashes, at);

  const Wide names_a_fourth = (from.is_2 & from.is_3) | (into.is_2 & into.is_3);
  const Wide names_one_twice = hn::AndNot(differ(from, into), in_plan);
  store(load(batch.illegal, at) | names_a_fourth | names_one_twice, batch.illegal, at);

  const Named source{one_pour_earlier(from.is_2, load(before.from_2, at)),
                     one_pour_earlier(from.is_3, load(before.from_3, at))};
  const Named target{one_pour_earlier(into.is_2, load(before.into_2, at)),
                     one_pour_earlier(into.is_3, load(before.into_3, at))};
  const Wide new_target = differ(into, target) & in_plan;
  const Wide new_source = differ(from, source) & in_plan;
  store(new_target & differ(from, target), batch.spares_target, at);
  store(new_source & differ(into, source), batch.spares_source, at);
  // Between equal buckets, as in the last pour, the replay goes into the right one. So does the
  // first pour back, after which the empty bucket is the left one.
  store((new_target & new_source) | last | first_past_end, batch.into_right, at);
}

}  // namespace stepcheck::squid::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
