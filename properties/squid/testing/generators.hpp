#pragma once

#include "properties/core/testing/property.hpp"
#include "solvers/squid/problem.hpp"

namespace stepcheck::squid {

// Legal inputs with no bucket above `largest`.
rc::Gen<Buckets> any_buckets(std::int64_t largest = litres_max);

Plan pours(std::initializer_list<Pour> list);

// A right plan of exactly `length` pours for k, 2k and any third bucket. Pouring between k and 2k
// only swaps them, which wastes as many pours as are wanted.
Plan stretched(const Plan& right, std::size_t length);

}  // namespace stepcheck::squid
