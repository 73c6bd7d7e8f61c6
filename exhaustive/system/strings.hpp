// What std::string lacks.
#pragma once

#include <algorithm>
#include <cctype>
#include <string>
#include <string_view>

namespace stepcheck {

inline bool mentions(std::string_view text, std::string_view part) {
  return text.find(part) != std::string_view::npos;
}

bool mentions_any(std::string_view text, const auto& parts) {
  return std::ranges::any_of(parts, [&](std::string_view part) { return mentions(text, part); });
}

// The whole line that holds that byte, without its line break.
inline std::string_view line_at(std::string_view text, std::size_t at) {
  const std::size_t first = text.rfind('\n', at) + 1;
  return text.substr(first, text.find('\n', at) - first);
}

inline std::string lower_case(std::string text) {
  for (char& letter : text)
    letter = static_cast<char>(std::tolower(static_cast<unsigned char>(letter)));
  return text;
}

}  // namespace stepcheck
