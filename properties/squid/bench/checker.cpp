// The checker of a home-made test loop, for the benchmark of `judge`. It takes INPUT OUTPUT.
#include <fstream>

#include "plain.hpp"

int main(int count, char** words) {
  if (count != 3) return 2;
  std::ifstream input{words[1]};
  std::ifstream output{words[2]};
  plain::Buckets water{};
  std::size_t size = 0;
  input >> water[0] >> water[1] >> water[2];
  output >> size;
  plain::Plan plan;
  for (unsigned from = 0, into = 0; output >> from >> into;) {
    if (from - 1 > 2 || into - 1 > 2) return 1;
    plan.emplace_back(from - 1, into - 1);
  }
  return plan.size() == size && plain::accepted(water, plan) ? 0 : 1;
}
