#include "properties/core/printable.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <bit>
#include <utility>

namespace stepcheck {
namespace {

bool is_hidden(char32_t code) {
  constexpr std::array<std::pair<char32_t, char32_t>, 9> hidden{{{0x00, 0x1F},
                                                                 {0x7F, 0xA0},
                                                                 {0x61C, 0x61C},
                                                                 {0x200B, 0x200F},
                                                                 {0x2028, 0x202E},
                                                                 {0x2060, 0x2069},
                                                                 {0xD800, 0xDFFF},
                                                                 {0xFEFF, 0xFEFF},
                                                                 {0xFFFE, 0xFFFF}}};
  return code > 0x10FFFF || std::any_of(hidden.begin(), hidden.end(), [&](const auto& range) {
           return range.first <= code && code <= range.second;
         });
}

// "##[", "##vso[" and "##teamcity[" start a command on GitHub, Azure and TeamCity.
bool starts_runner_command(std::string_view text) {
  if (!text.starts_with("##")) return false;
  const auto bracket = text.find_first_not_of("abcdefghijklmnopqrstuvwxyz", 2);
  return bracket != std::string_view::npos && text[bracket] == '[';
}

// The length of the first character, or 0 if its first byte must be escaped.
std::size_t visible_length(std::string_view text) {
  const auto lead = static_cast<unsigned char>(text.front());
  if (lead < 0x80) return is_hidden(lead) || starts_runner_command(text) ? 0 : 1;
  const auto length = static_cast<std::size_t>(std::countl_one(lead));
  if (length < 2 || length > 4 || length > text.size()) return 0;
  char32_t code = lead & (0x7FU >> length);
  for (const char next : text.substr(1, length - 1)) {
    if ((static_cast<unsigned char>(next) & 0xC0U) != 0x80) return 0;
    code = (code << 6U) | (static_cast<unsigned char>(next) & 0x3FU);
  }
  constexpr std::array<char32_t, 5> least_code{0, 0, 0x80, 0x800, 0x10000};
  return code < least_code[length] || is_hidden(code) ? 0 : length;
}

std::string escape(std::string_view bytes, bool keep_line_breaks) {
  std::string text;
  for (bool at_line_start = true; !bytes.empty();) {
    const bool is_line_break = keep_line_breaks && bytes[0] == '\n';
    std::size_t length = is_line_break ? 1 : visible_length(bytes);
    // GitHub obeys a line that begins so.
    if (at_line_start && bytes.starts_with("::")) length = 0;
    at_line_start = is_line_break || (at_line_start && bytes[0] == ' ');
    if (length == 0) text += fmt::format("\\x{:02x}", static_cast<unsigned char>(bytes[0]));
    text += bytes.substr(0, length);
    bytes.remove_prefix(std::max<std::size_t>(length, 1));
  }
  return text;
}

}  // namespace

std::string printable(std::string_view bytes) { return escape(bytes, false); }

std::string printable_lines(std::string_view bytes) { return escape(bytes, true); }

std::string printable_start(std::string_view bytes, std::size_t bytes_max) {
  return printable(bytes.substr(0, bytes_max)) + (bytes.size() > bytes_max ? "..." : "");
}

}  // namespace stepcheck
