#include "properties/squid/testing/generators.hpp"

#include <algorithm>

#include "properties/squid/parts.hpp"

namespace stepcheck::squid {
namespace {

const bool registered =
    register_inputs("squid", [] { return rc::gen::map(any_buckets(), write_input); });

}  // namespace

rc::Gen<Buckets> any_buckets(std::int64_t largest) {
  return rc::gen::map(rc::gen::container<Buckets>(spanning(1, largest)), [](Buckets buckets) {
    std::ranges::sort(buckets);
    return buckets;
  });
}

Plan pours(std::initializer_list<Pour> list) {
  Plan plan;
  for (const Pour pour : list) plan.add(pour);
  return plan;
}

Plan stretched(const Plan& right, std::size_t length) {
  Plan plan;
  while (plan.size() + right.size() < length)
    plan.add(plan.size() % 2 == 0 ? Pour{2, 1} : Pour{1, 2});
  const bool swapped = plan.size() % 2 == 1;
  const auto renamed = [&](std::int64_t bucket) {
    return swapped && bucket < 3 ? 3 - bucket : bucket;
  };
  for (const auto [from, into] : right) plan.add({renamed(from), renamed(into)});
  return plan;
}

}  // namespace stepcheck::squid
