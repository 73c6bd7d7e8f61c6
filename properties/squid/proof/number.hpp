// The model of std::int64_t: an unbounded Z3 integer. Each operation proves that its result fits.
#pragma once

#include <z3++.h>

#include <cstddef>
#include <cstdint>
#include <vector>

namespace stepcheck::squid::proof {

class Number {
 public:
  Number(std::int64_t constant);
  explicit Number(const z3::expr& value);

  [[nodiscard]] const z3::expr& value() const { return value_; }

 private:
  z3::expr value_;
};

Number operator+(const Number& left, const Number& right);
Number operator-(const Number& left, const Number& right);
Number operator*(const Number& left, const Number& right);
Number& operator+=(Number& left, const Number& right);
Number& operator-=(Number& left, const Number& right);
Number operator>>(const Number& number, unsigned count);
// Throws unless the mask is a constant of the form 0..01..1 or 1..10..0 on this path.
Number operator&(const Number& number, const Number& mask);

// These branch.
bool operator==(const Number& left, const Number& right);
bool operator>(const Number& left, const Number& right);

// A number whose top bit is known on this path.
struct Quotient : Number {
  // Below the top one, lowest first.
  std::vector<z3::expr> bits;
};

// The three functions of round.hpp. A division branches on its quotient's top bit.
Quotient divide_in_32_bits(const Number& dividend, const Number& divisor);
inline std::vector<z3::expr> as_unsigned(const Quotient& quotient) {
  std::vector<z3::expr> bits = quotient.bits;
  bits.push_back(quotient.value().ctx().bool_val(true));
  return bits;
}
inline std::size_t top_bit_of(const Quotient& quotient) { return quotient.bits.size(); }

}  // namespace stepcheck::squid::proof
