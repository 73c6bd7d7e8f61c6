// Items whose values, from 1, stand for characters or words.
#pragma once

#include "properties/spec/numbers.hpp"

namespace stepcheck::spec {

// `string`, and a row of `grid`.
class Letters : public Numbers {
 public:
  // `written` is the set as the spec has it.
  Letters(std::u32string set, std::string written);

  [[nodiscard]] Wide bytes_max(const Shape& shape) const override;
  void print(const Shape& shape, const Values& values, std::string& text) const override;
  void read(const Shape& shape, Tokens& tokens, Values& values) const override;

 private:
  std::u32string set_;
  std::vector<std::pair<char32_t, std::int64_t>> sorted_;
  std::string written_;
};

// The length of a string that has a range of them. It comes before the string, and prints nothing.
class Length : public Numbers {
 public:
  Length() : Numbers("a length") {}

  [[nodiscard]] Wide bytes_max(const Shape& /*shape*/) const override { return 0; }
  void print(const Shape& /*shape*/, const Values& /*values*/,
             std::string& /*text*/) const override {}
  void read(const Shape& shape, Tokens& tokens, Values& values) const override;
};

class OneOf : public Numbers {
 public:
  explicit OneOf(std::vector<std::string> words) : Numbers("a word"), words_(std::move(words)) {}

  [[nodiscard]] bool scales() const override { return false; }
  [[nodiscard]] Wide bytes_max(const Shape& shape) const override;
  void print(const Shape& shape, const Values& values, std::string& text) const override;
  void read(const Shape& shape, Tokens& tokens, Values& values) const override;

 private:
  std::vector<std::string> words_;
};

}  // namespace stepcheck::spec
