#include "properties/core/printable.hpp"

#include <fmt/core.h>
#include <utf8.h>

#include <algorithm>

namespace stepcheck {
namespace {

bool is_hidden(char32_t code) {
  const auto within = [&](char32_t first, char32_t last) { return first <= code && code <= last; };
  return code < 0x20 || within(0x7F, 0xA0) || code == 0x61C || within(0x200B, 0x200F) ||
         within(0x2028, 0x202E) || within(0x2060, 0x2069) || code == 0xFEFF ||
         within(0xFFFE, 0xFFFF);
}

// "##[", "##vso[" and "##teamcity[" start a command on GitHub, Azure and TeamCity.
bool starts_runner_command(std::string_view text) {
  if (!text.starts_with("##")) return false;
  const auto bracket = text.find_first_not_of("abcdefghijklmnopqrstuvwxyz", 2);
  return bracket != std::string_view::npos && text[bracket] == '[';
}

// The length of the first character, or 0 if its first byte must be escaped.
std::size_t visible_length(std::string_view text) {
  const std::string_view start = text.substr(0, 4);
  auto end = start.begin();
  if (starts_runner_command(text) || utf8::find_invalid(end, start.end()) == end) return 0;
  return is_hidden(utf8::next(end, start.end())) ? 0
                                                 : static_cast<std::size_t>(end - start.begin());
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
