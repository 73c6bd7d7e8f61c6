// Replays each plan of a batch pour by pour, a plan to a lane. It accepts exactly the plans that
// `check` passes, and hashes those as `hash_plan` does.
//
// A lane holds the buckets by their parts in the pour before: target, source and spare. The next
// pour keeps that pair, or exchanges one of the two for the spare. It is made from the fuller
// bucket, and the way that it went must be the way that the plan says.
//
// Past its end a plan pours back, from its last target into its last source. That source stays
// empty only if the last pour emptied it. An empty bucket never fills, so if the other two hold
// water then, none was empty earlier.
#include "properties/squid/parts.hpp"

#include <algorithm>
#include <limits>
#include <type_traits>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "properties/squid/batch_checker.cpp"
#include <hwy/foreach_target.h>

#include "properties/squid/batch_rows-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace stepcheck::squid::HWY_NAMESPACE {
namespace {

// The pours of one byte of bits. They are unrolled, since GCC fills their loop with moves.
constexpr int run_size = 8;

// The replay of one vector of plans. A narrow one, of 16 bits a lane, has the first half of its
// columns in its even lanes, and the rest in its odd.
template <class Lane>
class Replay {
 public:
  using Tag = hn::Repartition<Lane, WideTag>;
  using Vector = hn::Vec<Tag>;
  static constexpr Tag tag{};
  static constexpr std::size_t lanes = hn::MaxLanes(tag);
  static constexpr std::uint32_t lane_bits = std::numeric_limits<Lane>::digits;

  HWY_INLINE void start(const Batch& batch, std::size_t at) {
    target_ = bits_of(batch.first, at, 0);
    pair_ = target_ + bits_of(batch.second, at, 0);
    total_ = pair_ + bits_of(batch.third, at, 0);
    wrong_way_ = hn::Zero(tag);
  }

  // Takes up as many of the row's pours as a lane has bits.
  HWY_INLINE void enter(const Batch& batch, std::size_t at, int first_bit) {
    spares_target_ = bits_of(batch.spares_target, at, first_bit);
    spares_source_ = bits_of(batch.spares_source, at, first_bit);
    into_right_ = bits_of(batch.into_right, at, first_bit);
  }

  HWY_INLINE void begin_run() { went_right_ = hn::Zero(tag); }

  HWY_INLINE void pour(int number) {
    const Vector left = spare_if(spares_target_, number, target_);
    const Vector right = spare_if(spares_source_, number, source());
    const Vector amount = hn::Min(left, right);
    went_right_ = with_bit(went_right_, number, amount == right);
    target_ = amount + amount;
    pair_ = left + right;
  }

  HWY_INLINE void end_run() {
    wrong_way_ |= went_right_ ^ into_right_;
    spares_target_ = hn::ShiftRight<run_size>(spares_target_);
    spares_source_ = hn::ShiftRight<run_size>(spares_source_);
    into_right_ = hn::ShiftRight<run_size>(into_right_);
  }

  HWY_INLINE void finish(const Batch& batch, std::size_t at, Columns& accepted) const {
    const Vector emptied_early = hn::VecFromMask(tag, hn::Min(source(), spare()) == hn::Zero(tag));
    const Wide faults = hn::BitCast(wide, lowest_byte(wrong_way_) | target_ | emptied_early);
    std::uint32_t own_bits = std::numeric_limits<Lane>::max();
    for (std::size_t part = at; part < at + lanes; part += wide_lanes, own_bits = ~own_bits) {
      const Wide illegal = (faults & all(own_bits)) | load(batch.illegal, part);
      store(hn::VecFromMask(wide, illegal == all(0)), accepted, part);
    }
  }

 private:
  static HWY_INLINE Vector bits_of(const Columns& columns, std::size_t at, int first_bit) {
    const Vector even = hn::BitCast(tag, hn::ShiftRightSame(load(columns, at), first_bit));
    if constexpr (lanes == wide_lanes) {
      return even;
    } else {
      const Wide odd = hn::ShiftLeftSame(load(columns, at + wide_lanes), 16 - first_bit);
      return hn::OddEven(hn::BitCast(tag, odd), even);
    }
  }

  [[nodiscard]] HWY_INLINE Vector source() const { return pair_ - target_; }
  [[nodiscard]] HWY_INLINE Vector spare() const { return total_ - pair_; }

  static HWY_INLINE Vector lowest_byte(Vector bits) { return bits & hn::Set(tag, 0xFF); }
  static HWY_INLINE Vector bit(int number) { return hn::Set(tag, static_cast<Lane>(1 << number)); }

  // AVX2 has no mask registers. These two each save it an operation in a pour.
  [[nodiscard]] HWY_INLINE Vector spare_if(Vector bits, int number, Vector otherwise) const {
    if constexpr (HWY_TARGET == HWY_AVX2) {
      // It blends by the signs of wide lanes or of bytes, so a narrow lane needs its bit twice.
      using Signed = std::conditional_t<lanes == wide_lanes, std::int32_t, std::int8_t>;
      constexpr hn::Repartition<Signed, Tag> signs;
      if constexpr (lanes != wide_lanes) bits = lowest_byte(bits) * hn::Set(tag, 0x0101);
      const Vector sign = hn::ShiftLeftSame(bits, std::numeric_limits<Signed>::digits - number);
      return hn::BitCast(
          tag, hn::IfNegativeThenElse(hn::BitCast(signs, sign), hn::BitCast(signs, spare()),
                                      hn::BitCast(signs, otherwise)));
    } else {
      return hn::IfThenElse(hn::TestBit(bits, bit(number)), spare(), otherwise);
    }
  }

  static HWY_INLINE Vector with_bit(Vector bits, [[maybe_unused]] int number, hn::Mask<Tag> set) {
    if constexpr (HWY_TARGET == HWY_AVX2) {
      // An average with all ones or none shifts that bit in. It is in place when the run ends.
      constexpr hn::Repartition<std::uint8_t, Tag> bytes;
      return hn::BitCast(tag, hn::AverageRound(hn::BitCast(bytes, bits),
                                               hn::BitCast(bytes, hn::VecFromMask(tag, set))));
    } else {
      return hn::IfThenElse(set, bits + bit(number), bits);
    }
  }

  // Two amounts that change, and not three, which leaves registers for the bits.
  Vector target_, pair_, total_;
  // In their lowest byte, these have a bit for each pour of the current run.
  Vector spares_target_, spares_source_, into_right_, went_right_;
  // Nonzero in its lowest byte for yes.
  Vector wrong_way_;
};

// Each pour waits for the one before, so vectors run side by side to fill the wait.
template <class One, std::size_t Count>
HWY_INLINE void run_together(std::array<One, Count>& replays) {
#pragma GCC unroll 2
  for (One& replay : replays) replay.begin_run();
#pragma GCC unroll 8
  for (int number = 0; number < run_size; ++number) {
#pragma GCC unroll 2
    for (One& replay : replays) replay.pour(number);
  }
#pragma GCC unroll 2
  for (One& replay : replays) replay.end_run();
}

template <class Lane, std::size_t Count>
void replay_together(std::span<const std::size_t, Count> places, std::uint32_t steps,
                     const PlanBatch& plans, Batch& batch, BatchVerdicts& verdicts) {
  using One = Replay<Lane>;
  constexpr std::size_t parts = One::lanes / wide_lanes;
  std::array<One, Count> replays;
#pragma GCC unroll 2
  for (std::size_t n = 0; n < Count; ++n) replays[n].start(batch, places[n]);
  for (std::uint32_t step = 0; step < steps; step += One::lane_bits) {
    const auto first_bit = static_cast<int>(step % row_size);
    for (std::size_t n = 0; first_bit == 0 && n < Count * parts; ++n) {
      const std::size_t at = places[n / parts] + n % parts * wide_lanes;
      read_row(plans, step / row_size, at, batch, verdicts.plan_hashes);
    }
#pragma GCC unroll 2
    for (std::size_t n = 0; n < Count; ++n) replays[n].enter(batch, places[n], first_bit);
    const std::uint32_t end = std::min(steps, step + One::lane_bits);
    for (std::uint32_t made = step; made < end; made += run_size) run_together(replays);
  }
#pragma GCC unroll 2
  for (std::size_t n = 0; n < Count; ++n) replays[n].finish(batch, places[n], verdicts.accepted);
}

// Vectors that run together all take as long as their longest plan, so they go in order of that.
template <class Lane>
void replay_in(const PlanBatch& plans, Batch& batch, BatchVerdicts& verdicts) {
  constexpr std::uint32_t lanes = Replay<Lane>::lanes;
  constexpr std::uint32_t vectors = batch_size / lanes;
  constexpr std::size_t together = std::min(2U, vectors);
  // A vector's longest plan, above its number.
  std::array<std::uint32_t, vectors> keys{};
  for (std::uint32_t n = 0; n < vectors; ++n) {
    const std::size_t at = std::size_t{n} * lanes;
    const Wide longest =
        hn::Max(load(batch.lengths, at), load(batch.lengths, at + lanes - wide_lanes));
    keys[n] = hn::GetLane(hn::MaxOfLanes(wide, longest)) * vectors + n;
  }
  // By counting, since a sort's branches would cost more than the order saves.
  std::array<std::size_t, vectors> places{};
  for (const std::uint32_t key : keys) {
    std::uint32_t rank = 0;
    for (const std::uint32_t other : keys) rank += other < key ? 1U : 0U;
    places[rank] = std::size_t{key % vectors} * lanes;
  }
  for (std::size_t first = 0; first < vectors; first += together) {
    const std::span<const std::size_t, together> group{&places[first], together};
    const std::uint32_t longest = keys[group.back() / lanes] / vectors;
    replay_together<Lane>(group, longest + 1, plans, batch, verdicts);
  }
}

void replay_batch(std::span<const Buckets> inputs, const PlanBatch& plans,
                  BatchVerdicts& verdicts) {
  // NOLINTNEXTLINE(*-member-init): each column is written before it is read.
  Batch batch;
#pragma omp simd
  for (std::size_t at = 0; at < inputs.size(); ++at) {
    batch.first[at] = static_cast<std::uint32_t>(inputs[at][0]);
    batch.second[at] = static_cast<std::uint32_t>(inputs[at][1]);
    batch.third[at] = static_cast<std::uint32_t>(inputs[at][2]);
  }
  for (std::size_t at = inputs.size(); at < batch_size; ++at) {
    batch.first[at] = batch.second[at] = batch.third[at] = 0;
  }
  Wide total_max = all(0);
  for (std::size_t at = 0; at < batch_size; at += wide_lanes) {
    total_max =
        hn::Max(total_max, load(batch.first, at) + load(batch.second, at) + load(batch.third, at));
    const Wide length = load(plans.lengths, at);
    store(length, verdicts.steps, at);
    store(hn::IfThenZeroElse(length > all(step_limit), length), batch.lengths, at);
    store(all(0), batch.illegal, at);
    store(all(plan_hash_start), verdicts.plan_hashes, at);
  }
  using Narrow = std::conditional_t<HWY_TARGET == HWY_SCALAR, std::uint32_t, std::uint16_t>;
  // Whatever a plan says, the replay only moves water, so no amount passes its case's total.
  if (hn::GetLane(hn::MaxOfLanes(wide, total_max)) <= std::numeric_limits<Narrow>::max()) {
    replay_in<Narrow>(plans, batch, verdicts);
  } else {
    replay_in<std::uint32_t>(plans, batch, verdicts);
  }
  // Highway has names of its own for the kinds of AVX-512.
  verdicts.target =
      HWY_ARCH_X86 && HWY_TARGET <= HWY_AVX3 ? "AVX-512" : hwy::TargetName(HWY_TARGET);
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

// As it loads, Highway's library calls this to calibrate a benchmark timer, which we never use.
// That would be half of the time that `solve`, `check` or a unit test takes.
namespace hwy::platform {
std::uint64_t TimerResolution() { return 1; }  // NOLINT(readability-identifier-naming)
}  // namespace hwy::platform
#endif
