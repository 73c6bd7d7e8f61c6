#include "exhaustive/system/names.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "exhaustive/system/errors.hpp"
#include "exhaustive/system/phrases.hpp"

namespace stepcheck {

bool contains(const Names& names, const std::string& name) {
  return std::ranges::find(names, name) != names.end();
}

void add_once(Names& names, const std::string& name) {
  if (!contains(names, name)) names.push_back(name);
}

void refuse_unknown(std::string_view what, const std::string& name, const Names& valid) {
  throw Refusal(fmt::format("unknown {} '{}'; the valid ones are {}", what, name, joined(valid)));
}

}  // namespace stepcheck
