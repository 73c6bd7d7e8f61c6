// The characters of UTF-8 text. Unlike utfcpp's functions, these take any bytes.
#pragma once

#include <algorithm>
#include <cstddef>
#include <string_view>

namespace stepcheck {

constexpr bool starts_character(char byte) {
  return (static_cast<unsigned char>(byte) & 0xC0U) != 0x80U;
}

inline std::size_t count_characters(std::string_view text) {
  return static_cast<std::size_t>(std::ranges::count_if(text, starts_character));
}

// Steps over one character, and stops at the text's end.
inline std::size_t next_character(std::string_view text, std::size_t at) {
  for (++at; at < text.size() && !starts_character(text[at]);) ++at;
  return std::min(at, text.size());
}

}  // namespace stepcheck
