// Short lists of names, such as a user chooses from.
#pragma once

#include <algorithm>
#include <functional>

#include "exhaustive/system/errors.hpp"
#include "exhaustive/system/phrases.hpp"

namespace stepcheck {

using Names = std::vector<std::string>;
// Of a command line.
using Words = std::vector<std::string>;

inline bool contains(const Names& names, const std::string& name) {
  return std::ranges::find(names, name) != names.end();
}

inline void add_once(Names& names, const std::string& name) {
  if (!contains(names, name)) names.push_back(name);
}

inline Words concatenated(std::initializer_list<Words> groups) {
  Words words;
  for (const Words& group : groups) words.insert(words.end(), group.begin(), group.end());
  return words;
}

// The one of `all` that has the name, or else a Refusal that lists the valid names of a `what`.
const auto& named(const auto& all, const char* what, const std::string& name, auto name_of) {
  Names valid;
  for (const auto& one : all) {
    if (std::invoke(name_of, one) == name) return one;
    add_once(valid, std::string{std::invoke(name_of, one)});
  }
  throw Refusal(
      (name.empty() ? std::string{"no "} + what : "unknown " + (what + (" '" + name + "'"))) +
      "; the valid ones are " + joined(valid));
}

}  // namespace stepcheck
