// Keeps the arithmetic linear, which Z3 can always decide. A quotient is a sum of its bits, so a
// product with it is a sum of terms "if the bit is set, then x, else 0".
#pragma once

#include <z3++.h>

#include <cstdint>

namespace stepcheck::squid::proof {

z3::expr integer(std::int64_t value);
z3::expr power_of_two(unsigned exponent);
z3::expr one_if(const z3::expr& condition);

// Equal to left * right, multiplied out.
z3::expr product(const z3::expr& left, const z3::expr& right);
// Equal to value / 2^count, rounded down. It may branch.
z3::expr shifted_right(const z3::expr& value, unsigned count);

}  // namespace stepcheck::squid::proof
