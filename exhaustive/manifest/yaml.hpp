// As much of YAML as a package's settings use: nested keys with words or lists of words.
#pragma once

#include <map>

#include "exhaustive/system/names.hpp"

namespace stepcheck {

class Yaml {
 public:
  explicit Yaml(const std::string& text);

  // A key is a path such as "limits.memory". A scalar is split at spaces, and a list's item is not.
  [[nodiscard]] Words words(const std::string& key) const;
  [[nodiscard]] std::string scalar(const std::string& key) const { return joined(words(key), " "); }
  [[nodiscard]] bool has(const std::string& key) const { return values_.contains(key); }

 private:
  void add_value(const std::string& key, std::string_view value);

  std::map<std::string, Words> values_;
};

}  // namespace stepcheck
