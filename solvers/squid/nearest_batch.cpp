// The rounds of round.hpp, a case to a lane. The bits of a quotient are a round's pours already, so
// a round appends them all to its plan at once. Each stage runs over the whole batch before the
// next, which gives the processor independent vectors to overlap.
#include "solvers/squid/nearest_batch.hpp"

#include <limits>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "solvers/squid/nearest_batch.cpp"
#include <hwy/foreach_target.h>

#include "solvers/squid/lanes-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace stepcheck::squid::HWY_NAMESPACE {
namespace {

using Row = PlanBatch::Row;
constexpr std::size_t plane_count = 4;

struct alignas(64) Inputs {
  PlanBatch::Columns first, second, third;
};

// The words of the plans that a round may write to. A word is as many pours as a lane has bits.
struct WordSpan {
  std::size_t first = 0;
  std::size_t last = 0;
};

// One vector of cases, each with a total that fits a lane. Then b + a / 2, which is at most half of
// the total, leaves the highest bit clear, and so do the quotient and its product with a.
template <class Lane>
class Cases {
 public:
  using L = Lanes<Lane>;
  using Vector = typename L::Vector;

  HWY_INLINE void start(const Inputs& inputs, std::size_t at) {
    at_ = at;
    a_ = L::load_columns(&inputs.first[at]);
    b_ = L::load_columns(&inputs.second[at]);
    c_ = L::load_columns(&inputs.third[at]);
    low_ = length_ = L::all(0);
    mid_ = L::all(1);
    open_word_ = {L::all(0), L::all(0), L::all(0), L::all(0)};
    divide();
  }

  HWY_INLINE void count_pours() {
    count_ = L::bit_width(quotient_);
    every_pour_ = L::power_of_two(count_) - L::all(1);
    rounded_up_ = hn::VecFromMask(L::tag, L::greater(quotient_ * a_, b_));
  }

  HWY_INLINE void play_round(WordSpan span, PlanBatch& plans) {
    const Word pours = pours_of_round();
    move_water();
    // The next round's, since a division is slow and appending fills the wait.
    divide();
    append(pours, span, plans);
  }

  // Writes out the lengths, and what is left of the plans, which end within `span`.
  HWY_INLINE void finish(WordSpan span, PlanBatch& plans) const {
    write(open_word_, span, plans);
    L::store_columns(length_, L::all(0), &plans.lengths[at_]);
    for (std::size_t word = 0; L::narrow && word <= span.last; word += 2) {
#pragma GCC unroll 4
      for (std::size_t plane = 0; plane < plane_count; ++plane) {
        std::uint32_t* const columns = place_of(at_, word, plane, plans);
        L::store_columns(L::load(columns), L::load(columns + L::wide_count), columns);
      }
    }
  }

  [[nodiscard]] HWY_INLINE typename L::Mask finished() const { return a_ == L::all(0); }
  [[nodiscard]] HWY_INLINE Vector length() const { return length_; }

 private:
  using Word = std::array<Vector, plane_count>;

  HWY_INLINE void divide() {
    quotient_ = hn::IfThenZeroElse(finished(), L::nearest_quotient(b_, a_));
  }

  [[nodiscard]] HWY_INLINE Word pours_of_round() const {
    const Vector reversed = rounded_up_ & (every_pour_ ^ hn::ShiftRight<1>(every_pour_));
    const Vector from_mid = quotient_ ^ reversed;
    const Vector from_high = every_pour_ ^ quotient_;
    const Vector into_low = every_pour_ ^ reversed;
    return {by_part(1, reversed, from_mid, from_high), by_part(2, reversed, from_mid, from_high),
            by_part(1, into_low, reversed, L::all(0)), by_part(2, into_low, reversed, L::all(0))};
  }

  [[nodiscard]] HWY_INLINE Vector by_part(Lane bucket, Vector if_low, Vector if_mid,
                                          Vector if_high) const {
    return hn::IfThenElse(low_ == L::all(bucket), if_low,
                          hn::IfThenElse(mid_ == L::all(bucket), if_mid, if_high));
  }

  // The remainder is at most a / 2, and the other two end above that, so only they need sorting.
  HWY_INLINE void move_water() {
    const Vector product = quotient_ * a_;
    // Of the two differences one wraps round. A finished case keeps its 0.
    const Vector remainder = hn::Min(hn::Min(b_ - product, product - b_), a_);
    const Vector from_high = (every_pour_ ^ quotient_) * a_;
    const Vector drained = c_ - from_high;
    const Vector doubled = a_ + b_ + from_high - remainder;
    a_ = remainder;
    b_ = hn::Min(doubled, drained);
    c_ = hn::Max(doubled, drained);

    const auto up = hn::MaskFromVec(rounded_up_);
    const Vector doubled_bucket = hn::IfThenElse(up, mid_, low_);
    const Vector high = L::all(3) - low_ - mid_;
    // Equal buckets go by number.
    const Vector rank = doubled - hn::VecFromMask(L::tag, L::greater(doubled_bucket, high));
    low_ = hn::IfThenElse(up, low_, mid_);
    mid_ = hn::IfThenElse(hn::Min(rank, drained) == rank, doubled_bucket, high);
  }

  HWY_INLINE void append(const Word& pours, WordSpan span, PlanBatch& plans) {
    const Vector used = length_ & L::all(L::bits - 1);
    const auto full = L::greater(used + count_, L::all(L::bits - 1));
    Word filled;
#pragma GCC unroll 4
    for (std::size_t plane = 0; plane < plane_count; ++plane) {
      const auto shifted = L::shift_up(pours[plane], used);
      filled[plane] = open_word_[plane] | shifted.kept;
      open_word_[plane] = hn::IfThenElse(full, shifted.spilled, filled[plane]);
    }
    write(filled, span, plans);
    length_ += count_;
  }

  // To the word that each plan has reached. Later ones may hold anything, so they get it too.
  HWY_INLINE void write(const Word& pours, WordSpan span, PlanBatch& plans) const {
    const Vector length = length_;
    Vector last_pour = L::all(static_cast<Lane>((span.first + 1) * L::bits - 1));
    const std::size_t at = at_;
    for (std::size_t word = span.first; word <= span.last; ++word) {
      const auto keep = L::greater(length, last_pour);
#pragma GCC unroll 4
      for (std::size_t plane = 0; plane < plane_count; ++plane) {
        std::uint32_t* const place = place_of(at, word, plane, plans);
        L::store(hn::IfThenElse(keep, L::load(place), pours[plane]), place);
      }
      last_pour += L::all(L::bits);
    }
  }

  // Until `finish`, two narrow words lie side by side in the columns of their row.
  static HWY_INLINE std::uint32_t* place_of(std::size_t at, std::size_t word, std::size_t plane,
                                            PlanBatch& plans) {
    constexpr std::size_t words_per_row = L::count / L::wide_count;
    Row& row = plans.rows[word / words_per_row];
    const std::array planes{&row.from_2, &row.from_3, &row.into_2, &row.into_3};
    return &(*planes[plane])[at + word % words_per_row * L::wide_count];
  }

  // The litres in rising order, and which buckets, counted from 0, hold a and b.
  Vector a_, b_, c_, low_, mid_;
  Vector quotient_, count_, every_pour_, rounded_up_;
  Vector length_;
  Word open_word_;
  std::size_t at_ = 0;
};

template <class Lane>
void solve_in(const Inputs& inputs, PlanBatch& plans) {
  using L = Lanes<Lane>;
  constexpr std::size_t vectors = batch_size / L::count;
  std::array<Cases<Lane>, vectors> batch;
  std::array<Cases<Lane>*, vectors> unfinished{};
  for (std::size_t n = 0; n < vectors; ++n) {
    batch[n].start(inputs, n * L::count);
    unfinished[n] = &batch[n];
  }
  WordSpan span;
  for (std::span playing{unfinished.data(), vectors}; !playing.empty();) {
    for (Cases<Lane>* cases : playing) cases->count_pours();
    auto shortest = L::all(std::numeric_limits<Lane>::max());
    auto longest = L::all(0);
    std::size_t left = 0;
    for (Cases<Lane>* cases : playing) {
      cases->play_round(span, plans);
      shortest = hn::Min(shortest, cases->length() | hn::VecFromMask(L::tag, cases->finished()));
      longest = hn::Max(longest, hn::IfThenZeroElse(cases->finished(), cases->length()));
      // With no branch, which would often be mispredicted.
      playing[left] = cases;
      left += hn::AllTrue(L::tag, cases->finished()) ? 0U : 1U;
    }
    playing = playing.first(left);
    span = {std::size_t{hn::GetLane(hn::MinOfLanes(L::tag, shortest))} / L::bits,
            std::size_t{hn::GetLane(hn::MaxOfLanes(L::tag, longest))} / L::bits};
  }
  auto longest = L::all(0);
  for (const Cases<Lane>& cases : batch) longest = hn::Max(longest, cases.length());
  span = {0, std::size_t{hn::GetLane(hn::MaxOfLanes(L::tag, longest))} / L::bits};
  for (const Cases<Lane>& cases : batch) cases.finish(span, plans);
}

void solve_batch(std::span<const Buckets> inputs, PlanBatch& plans) {
  // NOLINTNEXTLINE(*-member-init): a full batch writes every column.
  Inputs columns;
  if (inputs.size() < batch_size) columns = {};
#pragma omp simd
  for (std::size_t at = 0; at < inputs.size(); ++at) {
    columns.first[at] = static_cast<std::uint32_t>(inputs[at][0]);
    columns.second[at] = static_cast<std::uint32_t>(inputs[at][1]);
    columns.third[at] = static_cast<std::uint32_t>(inputs[at][2]);
  }
#if HWY_TARGET != HWY_SCALAR
  using L = Lanes<std::uint32_t>;
  auto total_max = L::all(0);
  for (std::size_t at = 0; at < batch_size; at += L::count) {
    total_max = hn::Max(total_max, L::load(&columns.first[at]) + L::load(&columns.second[at]) +
                                       L::load(&columns.third[at]));
  }
  if (hn::GetLane(hn::MaxOfLanes(L::tag, total_max)) <= UINT16_MAX) {
    return solve_in<std::uint16_t>(columns, plans);
  }
#endif
  solve_in<std::uint32_t>(columns, plans);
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
