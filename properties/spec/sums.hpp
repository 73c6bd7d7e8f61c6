// Lists of `count` numbers in 0..most that add up to `total`.
#pragma once

#include "properties/spec/count.hpp"
#include "properties/spec/draw.hpp"

namespace stepcheck::spec {

struct Sum {
  Wide count;
  Wide most;
  Wide total;
};

// Both are exact up to `at_most`. Partitions are the sorted lists.
Count count_compositions(Sum sum, Count at_most);
Count count_partitions(Sum sum, Count at_most);

// Each value is raised by `low`.
void draw_composition(RandomStream& random, Sum sum, std::int64_t low, Values& values);

}  // namespace stepcheck::spec
