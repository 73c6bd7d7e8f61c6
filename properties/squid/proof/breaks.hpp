// Wrong on purpose, to show that the proof can fail.
#pragma once

#include <string_view>
#include <vector>

#include "properties/squid/proof/theorem.hpp"

namespace stepcheck::squid::proof {

struct Break {
  std::string_view name;
  // What Z3 must refute.
  Obligation obligation{};
  Method method;
  Progress progress;
};

Method nearest_method();
std::vector<Break> breaks();

}  // namespace stepcheck::squid::proof
