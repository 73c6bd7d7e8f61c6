#include "properties/squid/search/features.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <numeric>
#include <stdexcept>
#include <vector>

namespace stepcheck::squid {
namespace {

using Form = Feature::Form;
using Value = std::int64_t;
using enum RoundKind;

Value compare(Value one, Value other) { return (one > other ? 1 : 0) - (one < other ? 1 : 0); }
Value ratio(Value part, Value whole) { return part * ratio_unit / whole; }
Value ones(Value value) { return std::popcount(static_cast<std::uint64_t>(value)); }
Value zeros(Value value) { return bit_count(value) - ones(value); }
Value bits(Value value) { return bit_count(value); }

// The least remainder that one of these kinds leaves. A kind that is not legal loses to any other.
template <RoundKind... Kinds>
Value left(const Facts& at) {
  const auto left_by = [&](RoundKind kind) {
    const auto round = play_round({at.a, at.b, at.c}, kind);
    return round ? round->remainder : 2 * at.a;
  };
  return std::min({left_by(Kinds)...});
}
Value left_by_nearest_b(const Facts& at) { return std::min(at.r, at.a - at.r); }
Value left_by_nearest_c(const Facts& at) {
  return 2 * (at.c % at.a) > at.a ? left<c_up>(at) : left<c_down>(at);
}

template <auto One, auto Other>
Value compared(const Facts& at) {
  return compare(One(at), Other(at));
}

// These count both as they are and modulo small numbers.
constexpr auto amounts = std::to_array<Feature>({
    {"a", [](const Facts& at) { return at.a; }},
    {"b", [](const Facts& at) { return at.b; }},
    {"c", [](const Facts& at) { return at.c; }},
    {"q", [](const Facts& at) { return at.q; }},
    {"r", [](const Facts& at) { return at.r; }},
    {"(a + b)", [](const Facts& at) { return at.a + at.b; }},
});

// These count both as they are and modulo 2 and 3.
constexpr auto lesser_amounts = std::to_array<Feature>({
    {"(a - r)", [](const Facts& at) { return at.a - at.r; }},
    {"(c - b)", [](const Facts& at) { return at.c - at.b; }},
    {"(a + b + c)", [](const Facts& at) { return at.a + at.b + at.c; }},
    {"(c / a)", [](const Facts& at) { return at.c / at.a; }},
    {"(c % a)", [](const Facts& at) { return at.c % at.a; }},
    {"(c / a - q)", [](const Facts& at) { return at.c / at.a - at.q; }},
    {"bits(a)", [](const Facts& at) { return bits(at.a); }},
    {"bits(q)", [](const Facts& at) { return bits(at.q); }},
    {"ones(a)", [](const Facts& at) { return ones(at.a); }},
    {"ones(b)", [](const Facts& at) { return ones(at.b); }},
    {"ones(q)", [](const Facts& at) { return ones(at.q); }},
});

// These count only modulo 2 and 3. As they are, they would be mistaken for a threshold on a or b.
constexpr auto mixtures = std::to_array<Feature>({
    {"(a + c)", [](const Facts& at) { return at.a + at.c; }},
    {"(b + c)", [](const Facts& at) { return at.b + at.c; }},
    {"(a + q)", [](const Facts& at) { return at.a + at.q; }},
    {"(b + q)", [](const Facts& at) { return at.b + at.q; }},
    {"(a ^ b)", [](const Facts& at) { return at.a ^ at.b; }},
});

constexpr auto relations = std::to_array<Feature>({
    {"r / a", [](const Facts& at) { return ratio(at.r, at.a); }, Form::ratio},
    {"2 r - a", [](const Facts& at) { return 2 * at.r - at.a; }},
    {"(c % a) / a", [](const Facts& at) { return ratio(at.c % at.a, at.a); }, Form::ratio},
    {"b / c", [](const Facts& at) { return ratio(at.b, at.c); }, Form::ratio},
    {"ones(q) / bits(q)", [](const Facts& at) { return ratio(ones(at.q), bits(at.q)); },
     Form::ratio},
    {"ones(q + 1) - ones(q)", [](const Facts& at) { return ones(at.q + 1) - ones(at.q); }},
    {"zeros(q + 1) - zeros(q)", [](const Facts& at) { return zeros(at.q + 1) - zeros(at.q); }},
    {"bits(q + 1) - bits(q)", [](const Facts& at) { return bits(at.q + 1) - bits(at.q); }},
    {"bits(c / a) - bits(q)", [](const Facts& at) { return bits(at.c / at.a) - bits(at.q); }},
    {"bits(a - r) - bits(r)", [](const Facts& at) { return bits(at.a - at.r) - bits(at.r); }},
    {"ones(a - r) - ones(r)", [](const Facts& at) { return ones(at.a - at.r) - ones(at.r); }},
    {"r", [](const Facts& at) { return compare(at.r, at.q); }, Form::comparison, "q"},
    {"a", [](const Facts& at) { return compare(at.a, at.q); }, Form::comparison, "q"},
    {"c", [](const Facts& at) { return compare(at.c, at.a + at.b); }, Form::comparison, "a + b"},
    {"c", [](const Facts& at) { return compare(at.c, at.a << bits(at.q + 1)); }, Form::comparison,
     "a << bits(q + 1)"},
    {"c % a", [](const Facts& at) { return compare(at.c % at.a, at.r); }, Form::comparison, "r"},
    {"left(c down)", [](const Facts& at) { return compare(left<c_down>(at), at.a); },
     Form::comparison, "a"},
    {"left(c up)", [](const Facts& at) { return compare(left<c_up>(at), at.a); }, Form::comparison,
     "a"},
    {"left(c down)", compared<left<c_down>, left_by_nearest_b>, Form::comparison, "left(b)"},
    {"left(c up)", compared<left<c_up>, left_by_nearest_b>, Form::comparison, "left(b)"},
    {"left(c)", compared<left<c_down, c_up>, left_by_nearest_b>, Form::comparison, "left(b)"},
    {"left(c nearest)", compared<left_by_nearest_c, left_by_nearest_b>, Form::comparison,
     "left(b)"},
    {"left(c down)", compared<left<c_down>, left<b_down>>, Form::comparison, "r"},
    {"left(c up)", compared<left<c_up>, left<b_up>>, Form::comparison, "a - r"},
    {"left(c down)", compared<left<c_down>, left<c_up>>, Form::comparison, "left(c up)"},
});

constexpr Feature round_count{"rounds so far", [](const Facts& at) { return at.rounds_before; },
                              Form::round_count};
constexpr Feature pour_count{"pours so far", [](const Facts& at) { return at.pours_before; },
                             Form::pour_count};

std::vector<Feature> list_features() {
  std::vector<Feature> all(amounts.begin(), amounts.end());
  const auto add_modulo = [&](Feature feature, std::initializer_list<Value> moduli) {
    for (const Value modulus : moduli) {
      feature.modulus = modulus;
      all.push_back(feature);
    }
  };
  for (const Feature& feature : amounts) add_modulo(feature, {2});
  all.insert(all.end(), relations.begin(), relations.end());
  for (const Feature& feature : amounts) add_modulo(feature, {3, 4, 5, 7, 8, 10, 16});
  for (const Feature& feature : lesser_amounts) add_modulo(feature, {0, 2, 3});
  for (const Feature& feature : mixtures) add_modulo(feature, {2, 3});
  add_modulo(round_count, {2, 3, 4, 5, 0});
  // A backward search could not guess the very number of pours that will come before.
  add_modulo(pour_count, {2, 3});
  return all;
}

// The plainest number in low..high.
Value plainest(Value low, Value high, Form form) {
  if (low <= 0 && high >= 0) return 0;
  if (high < 0) return -plainest(-high, -low, form);
  if (form == Form::ratio) {
    for (const Value denominator : {1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 16, 20, 100}) {
      if (const Value value = high - high % (ratio_unit / denominator); value >= low) return value;
    }
  }
  Value step = litres_max;
  while (high - high % step < low) step /= 10;
  const Value decimal = high - high % step;
  const Value binary = Value{1} << (bits(high) - 1);
  return binary >= low && decimal > 10 * step ? binary : decimal;
}

std::string describe_value(Value value, Form form) {
  if (form == Form::ratio && value != 0) {
    if (value == ratio_unit) return "1";
    const Value common = std::gcd(value, ratio_unit);
    if (ratio_unit / common <= 100)
      return fmt::format("{}/{}", value / common, ratio_unit / common);
    return fmt::format("{}/1000", value / (ratio_unit / 1000));
  }
  const std::string digits = std::to_string(value);
  const bool power_of_ten = digits.find_last_not_of('0') == 0 && digits.starts_with("10000");
  return power_of_ten ? fmt::format("10^{}", digits.size() - 1) : digits;
}

}  // namespace

Value Feature::plainest_threshold(Value low, Value high) const {
  return std::min(plainest(low, high, form), high - 1);
}

std::string Feature::describe(Value threshold, bool at_most) const {
  if (modulus != 0 && threshold == 0) {
    return fmt::format("{} % {} {} 0", name, modulus, at_most ? "=" : ">");
  }
  const Value shown = plainest(threshold, threshold + 1, form);
  const char* const sign = shown == threshold ? (at_most ? "<=" : ">") : (at_most ? "<" : ">=");
  return fmt::format("{}{} {} {}", name, modulus == 0 ? "" : fmt::format(" % {}", modulus), sign,
                     form == Form::comparison ? std::string(versus) : describe_value(shown, form));
}

std::span<const Feature> features() {
  static const std::vector<Feature> all = list_features();
  return all;
}

const Feature& feature_named(std::string_view name) {
  const auto found = std::ranges::find(features(), name, &Feature::name);
  if (found == features().end()) throw std::logic_error(fmt::format("no feature {}", name));
  return *found;
}

}  // namespace stepcheck::squid
