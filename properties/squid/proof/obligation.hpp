// What the proof must show. Each is refuted for some break in breaks.cpp.
#pragma once

#include <cstdint>
#include <string_view>

#include "solvers/squid/problem.hpp"

namespace stepcheck::squid::proof {

enum class Obligation : std::uint8_t {
  fits_64_bits,
  divides_in_32_bits,
  has_top_bit,
  starts_numbered,
  stops_when_empty,
  none_empty_before,
  names_two_buckets,
  source_is_fuller,
  keeps_true_state,
  smallest_shrinks,
  round_is_short,
};

constexpr std::string_view wording(Obligation obligation) {
  switch (obligation) {
    case Obligation::fits_64_bits:
      return "every result fits 64 bits";
    case Obligation::divides_in_32_bits:
      return "a division fits 32 bits, and is not by 0";
    case Obligation::has_top_bit:
      return "the quotient is not 0";
    case Obligation::starts_numbered:
      return "the first state is the input";
    case Obligation::stops_when_empty:
      return "it stops just when a bucket is empty";
    case Obligation::none_empty_before:
      return "no pour follows an empty bucket";
    case Obligation::names_two_buckets:
      return "a pour names two buckets";
    case Obligation::source_is_fuller:
      return "a pour's source holds enough";
    case Obligation::keeps_true_state:
      return "the next state is what the pours leave";
    case Obligation::smallest_shrinks:
      return "the smallest bucket shrinks enough";
    case Obligation::round_is_short:
      return "the round is short enough";
  }
  return {};
}

// Code that breaks one of these has no defined result.
constexpr bool is_safe_to_run(Obligation broken) {
  return broken != Obligation::fits_64_bits && broken != Obligation::divides_in_32_bits &&
         broken != Obligation::has_top_bit;
}

inline constexpr std::int64_t total_max = 3 * litres_max;

// The two figures that the bound rests on, for a round that starts with `smallest` litres in its
// smallest bucket.
struct Progress {
  // It leaves a bucket with at most smallest / shrinkage.
  std::int64_t shrinkage = 2;
  // smallest * 2^pours is at most this.
  std::int64_t room = total_max;
};

}  // namespace stepcheck::squid::proof
