#include "properties/squid/proof/number.hpp"

#include <bit>
#include <stdexcept>

#include "properties/squid/proof/linear.hpp"
#include "properties/squid/proof/path.hpp"

namespace stepcheck::squid::proof {
namespace {

z3::expr is_within(const z3::expr& value, std::int64_t least, std::int64_t most) {
  return integer(least) <= value && value <= integer(most);
}

Number in_64_bits(const z3::expr& value) {
  Number result{value};
  Path::current().prove(Obligation::fits_64_bits, is_within(result.value(), INT64_MIN, INT64_MAX));
  return result;
}

z3::expr without_low_bits(const z3::expr& value, std::uint64_t low_bits) {
  if (!std::has_single_bit(low_bits + 1)) throw std::logic_error("this mask is not modelled");
  const auto count = static_cast<unsigned>(std::popcount(low_bits));
  return shifted_right(value, count) * power_of_two(count);
}

}  // namespace

Number::Number(std::int64_t constant) : value_(integer(constant)) {}
Number::Number(const z3::expr& value) : value_(value.simplify()) {}

Number operator+(const Number& left, const Number& right) {
  return in_64_bits(left.value() + right.value());
}

Number operator-(const Number& left, const Number& right) {
  return in_64_bits(left.value() - right.value());
}

Number operator*(const Number& left, const Number& right) {
  return in_64_bits(product(left.value(), right.value()));
}

Number& operator+=(Number& left, const Number& right) { return left = left + right; }
Number& operator-=(Number& left, const Number& right) { return left = left - right; }

Number operator>>(const Number& number, unsigned count) {
  if (count > 63) throw std::logic_error("a shift by 64 or more is undefined");
  return Number{shifted_right(number.value(), count)};
}

Number operator&(const Number& number, const Number& mask) {
  std::int64_t constant = 0;
  if (!mask.value().is_numeral_i64(constant)) throw std::logic_error("this mask is not modelled");
  const auto bits = static_cast<std::uint64_t>(constant);
  const z3::expr& value = number.value();
  return Number{constant < 0 ? without_low_bits(value, ~bits)
                             : value - without_low_bits(value, bits)};
}

bool operator==(const Number& left, const Number& right) {
  return Path::current().decide(left.value() == right.value());
}

bool operator>(const Number& left, const Number& right) {
  return Path::current().decide(left.value() > right.value());
}

Quotient divide_in_32_bits(const Number& dividend, const Number& divisor) {
  Path& path = Path::current();
  const z3::expr& whole = dividend.value();
  const z3::expr& part = divisor.value();
  path.prove(Obligation::divides_in_32_bits,
             is_within(whole, 0, UINT32_MAX) && is_within(part, 1, UINT32_MAX));
  path.prove(Obligation::has_top_bit, whole >= part);

  // Given those two, such bits exist, so that assuming them rules out no state.
  std::vector<z3::expr> bits;
  z3::expr quotient = integer(0);
  unsigned top = 0;
  for (; !path.decide(whole < part * power_of_two(top + 1)); ++top) {
    bits.push_back(path.unknown_bit());
    quotient = quotient + one_if(bits.back()) * power_of_two(top);
  }
  quotient = quotient + power_of_two(top);
  const z3::expr remainder = whole - product(quotient, part);
  path.assume(0 <= remainder && remainder < part);
  return {Number{quotient}, bits};
}

}  // namespace stepcheck::squid::proof
