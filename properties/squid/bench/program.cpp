// A contestant's solution, for the benchmark of `judge`.
#include <iostream>

#include "plain.hpp"

int main() {
  plain::Buckets water{};
  std::cin >> water[0] >> water[1] >> water[2];
  const plain::Plan plan = plain::solve(water);
  std::cout << plan.size() << '\n';
  for (const auto& [from, into] : plan) std::cout << from + 1 << ' ' << into + 1 << '\n';
}
