#pragma once

#include <string>
#include <string_view>

#include "properties/core/reader.hpp"
#include "properties/spec/range.hpp"

namespace stepcheck::spec {

// A Reader that can look ahead, since a string's length is known only from the string.
class Tokens {
 public:
  Tokens(std::string_view bytes, Layout layout);

  std::int64_t integer(std::string_view what, Range range);
  std::string_view word(std::string_view what);
  void end_line();
  // The next word. With `on_this_line`, it is empty if the text goes on at a later line.
  [[nodiscard]] std::string_view peek(bool on_this_line) const;
  [[noreturn]] void fail(std::string_view message) const { reader_.fail(message); }
  Notes finish();

 private:
  void skip(std::size_t bytes);

  Reader reader_;
  std::string text_;
  std::size_t next_word_ = 0;
  // Those before the next word, less those that the layout has called for.
  std::int64_t spare_breaks_ = 0;
};

}  // namespace stepcheck::spec
