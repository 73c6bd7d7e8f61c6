// Arithmetic for nearest_batch.cpp, in wide lanes of 32 bits or narrow ones of 16. Highway includes
// it again for each target, hence the guard.
#if defined(STEPCHECK_SQUID_LANES) == defined(HWY_TARGET_TOGGLE)
#ifdef STEPCHECK_SQUID_LANES
#undef STEPCHECK_SQUID_LANES
#else
#define STEPCHECK_SQUID_LANES
#endif

#include <hwy/highway.h>

#include <array>
#include <limits>
#include <type_traits>

#include "solvers/core/solver.hpp"

HWY_BEFORE_NAMESPACE();
namespace stepcheck::squid::HWY_NAMESPACE {

namespace hn = hwy::HWY_NAMESPACE;

template <class Lane>
struct Lanes {
  using WideTag = hn::CappedTag<std::uint32_t, batch_size / 2>;
  using Tag = hn::Repartition<Lane, WideTag>;
  using Wide = hn::Vec<WideTag>;
  using Vector = hn::Vec<Tag>;
  using Mask = hn::Mask<Tag>;
  static constexpr WideTag wide{};
  static constexpr Tag tag{};
  static constexpr std::size_t count = hn::MaxLanes(tag);
  static constexpr std::size_t wide_count = hn::MaxLanes(wide);
  static constexpr int bits = std::numeric_limits<Lane>::digits;
  static constexpr bool narrow = bits == 16;

  static HWY_INLINE Vector all(Lane value) { return hn::Set(tag, value); }
  static HWY_INLINE Vector load(const std::uint32_t* place) {
    return hn::BitCast(tag, hn::Load(wide, place));
  }
  static HWY_INLINE void store(Vector value, std::uint32_t* place) {
    hn::Store(hn::BitCast(wide, value), wide, place);
  }

  // A narrow vector takes the first half of its columns in its even lanes, and the rest in its odd.
  static HWY_INLINE Vector load_columns(const std::uint32_t* columns) {
    if constexpr (narrow) {
      return load(columns) | to_odd_lanes(load(columns + wide_count));
    } else {
      return load(columns);
    }
  }

  // `upper` is the rest of each column's 32 bits, if `lower` is narrow.
  static HWY_INLINE void store_columns(Vector lower, [[maybe_unused]] Vector upper,
                                       std::uint32_t* columns) {
    if constexpr (narrow) {
      store(hn::OddEven(to_odd_lanes(upper), lower), columns);
      store(hn::OddEven(upper, to_even_lanes(lower)), columns + wide_count);
    } else {
      store(lower, columns);
    }
  }

  // Here and below, numbers leave a lane's highest bit clear.
  static HWY_INLINE Mask greater(Vector one, Vector other) {
    constexpr hn::RebindToSigned<Tag> signs;
    return hn::RebindMask(tag, hn::BitCast(signs, one) > hn::BitCast(signs, other));
  }

  // Halves round down. It means nothing where the divisor is 0.
  static HWY_INLINE Vector nearest_quotient(Vector dividend, Vector divisor) {
#if HWY_TARGET == HWY_SCALAR
    const Lane by = hn::GetLane(divisor);
    return all(by == 0 ? 0 : (hn::GetLane(dividend) + (by - 1) / 2) / by);
#else
    const Vector odd = divide_even_lanes(to_even_lanes(dividend), to_even_lanes(divisor));
    return hn::OddEven(to_odd_lanes(odd), divide_even_lanes(dividend, divisor));
#endif
  }

  // Read from a float's exponent.
  static HWY_INLINE Vector bit_width(Vector value) {
    if constexpr (narrow) {
      const Vector even = to_even_lanes(as_floats(hn::OddEven(all(0), value)));
      const Vector odd = as_floats(to_even_lanes(value));
      return hn::SaturatedSub(hn::ShiftRight<23 - bits>(hn::OddEven(odd, even)), all(126));
    } else {
      // Without the second-highest bit, the conversion cannot round up.
      const Vector sparse = hn::AndNot(hn::ShiftRight<1>(value), value);
      return hn::Max(hn::ShiftRight<23>(as_floats(sparse)), all(126)) - all(126);
    }
  }

  static HWY_INLINE Vector power_of_two(Vector exponent) {
    // Few targets can shift narrow lanes each by its own count, so both bytes are looked up.
    if constexpr (narrow) {
      alignas(16) static constexpr std::array<std::uint8_t, 16> powers{1, 2, 4, 8, 16, 32, 64, 128};
      const auto table = hn::LoadDup128(hn::Repartition<std::uint8_t, Tag>{}, powers.data());
      return hn::TableLookupBytes(table, (exponent * all(0x0101)) ^ all(0x0800));
    } else {
      return all(1) << exponent;
    }
  }

  struct Shifted {
    Vector kept, spilled;
  };

  static HWY_INLINE Shifted shift_up(Vector value, Vector places) {
    if constexpr (narrow) {
      const Vector factor = power_of_two(places);
      return {value * factor, hn::MulHigh(value, factor)};
    } else {
      return {value << places, hn::ShiftRight<1>(value) >> (all(bits - 1) - places)};
    }
  }

 private:
  static HWY_INLINE Vector to_even_lanes(Vector value) {
    const auto pairs = hn::BitCast(hn::RepartitionToWide<Tag>{}, value);
    return hn::BitCast(tag, hn::ShiftRight<bits>(pairs));
  }
  static HWY_INLINE Vector to_odd_lanes(Vector value) {
    const auto pairs = hn::BitCast(hn::RepartitionToWide<Tag>{}, value);
    return hn::BitCast(tag, hn::ShiftLeft<bits>(pairs));
  }
  static HWY_INLINE Vector as_floats(Vector value) {
    const auto numbers = hn::BitCast(hn::RebindToSigned<WideTag>{}, value);
    return hn::BitCast(tag, hn::ConvertTo(hn::RebindToFloat<WideTag>{}, numbers));
  }

  // Highway has no integer division, so this is done in reals of two lanes each. From `whole` on,
  // their lowest bits count ones: that turns lanes into reals, and rounds reals into lanes.
  static HWY_INLINE Vector divide_even_lanes(Vector dividend, Vector divisor) {
    using Real = std::conditional_t<narrow, float, double>;
    constexpr hn::Repartition<Real, Tag> reals;
    constexpr Real epsilon = std::numeric_limits<Real>::epsilon();
    const auto whole = hn::Set(reals, 1 / epsilon);
    const Vector exponent = hn::BitCast(tag, whole);
    const auto quotient = (hn::BitCast(reals, hn::OddEven(exponent, dividend)) - whole) /
                          (hn::BitCast(reals, hn::OddEven(exponent, divisor)) - whole);
    // The factor moves a half down by more than rounding can move it up. Any other quotient is off
    // a half by at least 2^-bits of itself, which is over ten times as much.
    return hn::BitCast(tag, hn::MulAdd(quotient, hn::Set(reals, 1 - 8 * epsilon), whole));
  }
};

}  // namespace stepcheck::squid::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
