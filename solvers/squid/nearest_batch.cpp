// The rounds of round.hpp in 32-bit lanes. The bits of a quotient are a round's pours already, so a
// round appends them all to its plan at once. Each stage runs over the whole batch before the
// next, which gives the processor independent vectors to overlap.
#include "solvers/squid/nearest_batch.hpp"

#include <bit>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "solvers/squid/nearest_batch.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace stepcheck::squid::HWY_NAMESPACE {
namespace {

namespace hn = hwy::HWY_NAMESPACE;
using Columns = PlanBatch::Columns;
using Tag = hn::CappedTag<std::uint32_t, batch_size>;
using SignedTag = hn::RebindToSigned<Tag>;
using Vector = hn::Vec<Tag>;
using Mask = hn::Mask<Tag>;
constexpr Tag tag;
constexpr std::size_t lanes = hn::MaxLanes(tag);
constexpr std::uint32_t row_size = PlanBatch::pours_per_row;
constexpr int row_size_bits = std::countr_zero(row_size);

struct alignas(64) Work {
  Columns first, second, third;
  // A finished case divides 0 by 1.
  std::array<std::int32_t, batch_size> divisors, dividends, quotients;
  // The row that each plan has reached, as far as it is filled.
  PlanBatch::Row open_row;
};

// The rows that the next pours of the unfinished plans go to.
struct RowSpan {
  std::uint32_t first = 0;
  std::uint32_t last = 0;
};

HWY_INLINE Vector load(const Columns& columns, std::size_t at) {
  return hn::Load(tag, columns.data() + at);
}
HWY_INLINE void store(Vector value, Columns& columns, std::size_t at) {
  hn::Store(value, tag, columns.data() + at);
}
HWY_INLINE Vector all(std::uint32_t value) { return hn::Set(tag, value); }

// Returns the rows to write next; first > last when every plan is finished.
RowSpan sort_buckets(Work& work, const Columns& lengths) {
  Vector length_min = all(~0U);
  Vector length_max = all(0);
  for (std::size_t at = 0; at < batch_size; at += lanes) {
    const Vector x = load(work.first, at);
    const Vector y = load(work.second, at);
    const Vector z = load(work.third, at);
    const Vector a = hn::Min(hn::Min(x, y), z);
    const Vector b = hn::Max(hn::Min(x, y), hn::Min(hn::Max(x, y), z));
    const Mask finished = a == all(0);
    hn::Store(hn::BitCast(SignedTag{}, hn::Max(a, all(1))), SignedTag{}, &work.divisors[at]);
    hn::Store(hn::BitCast(SignedTag{}, hn::IfThenZeroElse(finished, b)), SignedTag{},
              &work.dividends[at]);
    length_min = hn::Min(length_min, load(lengths, at) | hn::VecFromMask(tag, finished));
    length_max = hn::Max(length_max, hn::IfThenZeroElse(finished, load(lengths, at)));
  }
  return {hn::GetLane(hn::MinOfLanes(tag, length_min)) / row_size,
          hn::GetLane(hn::MaxOfLanes(tag, length_max)) / row_size};
}

// Highway has no integer division. The middle bucket is below 2^31, where doubles are exact enough.
void divide(Work& work) {
  constexpr hn::CappedTag<double, batch_size> wide;
  constexpr hn::Rebind<std::int32_t, decltype(wide)> narrow;
  for (std::size_t at = 0; at < batch_size; at += hn::MaxLanes(wide)) {
    const auto dividend = hn::PromoteTo(wide, hn::Load(narrow, &work.dividends[at]));
    const auto divisor = hn::PromoteTo(wide, hn::Load(narrow, &work.divisors[at]));
    hn::Store(hn::DemoteTo(narrow, dividend / divisor), narrow, &work.quotients[at]);
  }
}

// Read from a float's exponent. Without the second-highest bit, the conversion cannot round up.
HWY_INLINE Vector bit_width(Vector value) {
  const auto sparse = hn::BitCast(SignedTag{}, hn::AndNot(hn::ShiftRight<1>(value), value));
  const auto as_float = hn::ConvertTo(hn::RebindToFloat<Tag>{}, sparse);
  return hn::Max(hn::ShiftRight<23>(hn::BitCast(tag, as_float)), all(126)) - all(126);
}

// Whether one bucket is the round's smallest or largest.
struct Role {
  Mask is_low, is_high;

  [[nodiscard]] HWY_INLINE Vector pick(Vector low, Vector mid, Vector high) const {
    return hn::IfThenElse(is_low, low, hn::IfThenElse(is_high, high, mid));
  }
};

// One vector's share of a row.
struct RowBits {
  Vector from_2, from_3, into_2, into_3;
};

HWY_INLINE void write_rows(const RowBits& bits, Vector row_numbers, RowSpan span, std::size_t at,
                           PlanBatch& plans) {
  Vector number = all(span.first);
  for (auto* row = &plans.rows[span.first]; row <= &plans.rows[span.last]; ++row) {
    // Rows past a plan's end may hold anything, so only the earlier ones need keeping.
    const Mask keep = hn::RebindMask(
        tag, hn::BitCast(SignedTag{}, row_numbers) > hn::BitCast(SignedTag{}, number));
    store(hn::IfThenElse(keep, load(row->from_2, at), bits.from_2), row->from_2, at);
    store(hn::IfThenElse(keep, load(row->from_3, at), bits.from_3), row->from_3, at);
    store(hn::IfThenElse(keep, load(row->into_2, at), bits.into_2), row->into_2, at);
    store(hn::IfThenElse(keep, load(row->into_3, at), bits.into_3), row->into_3, at);
    number += all(1);
  }
}

// Adds `pours` at bit `used` of an open row. Returns that row, and keeps what spills out of it.
HWY_INLINE Vector extend(Columns& open_row, std::size_t at, Vector pours, Vector used, Mask full) {
  const Vector filled = load(open_row, at) | (pours << used);
  const Vector spilled = hn::ShiftRight<1>(pours) >> (all(row_size - 1) - used);
  store(hn::IfThenElse(full, spilled, filled), open_row, at);
  return filled;
}

HWY_INLINE void append(const RowBits& pours, Vector count, RowSpan span, std::size_t at, Work& work,
                       PlanBatch& plans) {
  const Vector length = load(plans.lengths, at);
  const Vector used = length & all(row_size - 1);
  const Mask full = hn::TestBit(used + count, all(row_size));
  const RowBits filled{extend(work.open_row.from_2, at, pours.from_2, used, full),
                       extend(work.open_row.from_3, at, pours.from_3, used, full),
                       extend(work.open_row.into_2, at, pours.into_2, used, full),
                       extend(work.open_row.into_3, at, pours.into_3, used, full)};
  write_rows(filled, hn::ShiftRight<row_size_bits>(length), span, at, plans);
  store(length + count, plans.lengths, at);
}

HWY_INLINE void pour_round(RowSpan span, std::size_t at, Work& work, PlanBatch& plans) {
  const Vector floor = hn::BitCast(tag, hn::Load(SignedTag{}, &work.quotients[at]));
  if (hn::AllTrue(tag, floor == all(0))) return;
  const Vector x = load(work.first, at);
  const Vector y = load(work.second, at);
  const Vector z = load(work.third, at);
  const Vector a = hn::Min(hn::Min(x, y), z);
  const Vector c = hn::Max(hn::Max(x, y), z);
  const Vector b = x + y + z - a - c;
  // Equal buckets go by number: the first of them is the low one, the last the high one.
  const Role second{hn::AndNot(x == a, y == a), hn::AndNot(z == c, y == c)};
  const Role third{hn::Not(hn::Or(x == a, y == a)), z == c};

  const Vector remainder = b - floor * a;
  const Mask up = hn::AndNot(floor == all(0), remainder + remainder > a);
  const Vector quotient = floor - hn::VecFromMask(tag, up);
  const Vector count = bit_width(quotient);
  const Vector every_pour = (all(1) << count) - all(1);
  const Vector reversed = hn::IfThenElseZero(up, every_pour ^ hn::ShiftRight<1>(every_pour));
  const Vector from_mid = quotient ^ reversed;
  const Vector from_high = every_pour ^ quotient;
  const Vector into_low = every_pour ^ reversed;
  append({second.pick(reversed, from_mid, from_high), third.pick(reversed, from_mid, from_high),
          second.pick(into_low, reversed, all(0)), third.pick(into_low, reversed, all(0))},
         count, span, at, work, plans);

  const Vector low = hn::IfThenElse(up, a - remainder, a << count);
  const Vector high = c - from_high * a;
  const Vector mid = a + b + c - low - high;
  const Vector new_y = second.pick(low, mid, high);
  const Vector new_z = third.pick(low, mid, high);
  store(a + b + c - new_y - new_z, work.first, at);
  store(new_y, work.second, at);
  store(new_z, work.third, at);
}

void close_open_rows(const Work& work, PlanBatch& plans) {
  const PlanBatch::Row& open = work.open_row;
  for (std::size_t at = 0; at < batch_size; ++at) {
    PlanBatch::Row& row = plans.rows[plans.lengths[at] / row_size];
    row.from_2[at] = open.from_2[at];
    row.from_3[at] = open.from_3[at];
    row.into_2[at] = open.into_2[at];
    row.into_3[at] = open.into_3[at];
  }
}

void solve_batch(std::span<const Buckets> inputs, PlanBatch& plans) {
  Work work{};
  for (std::size_t at = 0; at < inputs.size(); ++at) {
    work.first[at] = static_cast<std::uint32_t>(inputs[at][0]);
    work.second[at] = static_cast<std::uint32_t>(inputs[at][1]);
    work.third[at] = static_cast<std::uint32_t>(inputs[at][2]);
  }
  plans.lengths.fill(0);
  for (RowSpan span = sort_buckets(work, plans.lengths); span.first <= span.last;
       span = sort_buckets(work, plans.lengths)) {
    divide(work);
    for (std::size_t at = 0; at < batch_size; at += lanes) pour_round(span, at, work, plans);
  }
  close_open_rows(work, plans);
}

}  // namespace
}  // namespace stepcheck::squid::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace stepcheck::squid {

HWY_EXPORT(solve_batch);

void solve_nearest_batch(std::span<const Buckets> inputs, PlanBatch& plans) {
  HWY_DYNAMIC_DISPATCH(solve_batch)(inputs, plans);
}

}  // namespace stepcheck::squid
#endif
