#include "properties/core/encoding.hpp"

namespace stepcheck {
namespace {

std::string from_utf16(std::string_view bytes, std::size_t low_byte) {
  std::string text;
  for (; bytes.size() >= 2; bytes.remove_prefix(2)) {
    const unsigned unit = static_cast<unsigned char>(bytes[low_byte]) +
                          256U * static_cast<unsigned char>(bytes[1 - low_byte]);
    const auto add = [&](unsigned byte) { text += static_cast<char>(byte); };
    // Only ASCII can be part of a number. The rest is kept for error messages to show.
    if (unit < 0x80) {
      add(unit);
      continue;
    }
    if (unit < 0x800) {
      add(0xC0U | (unit >> 6U));
    } else {
      add(0xE0U | (unit >> 12U));
      add(0x80U | ((unit >> 6U) & 0x3FU));
    }
    add(0x80U | (unit & 0x3FU));
  }
  // Half a unit must not pass for a digit or a space.
  if (!bytes.empty()) text += '\xFF';
  return text;
}

}  // namespace

Decoded decode(std::string_view bytes) {
  if (bytes.starts_with("\xEF\xBB\xBF")) return {std::string{bytes.substr(3)}, "a byte order mark"};
  if (bytes.starts_with("\xFF\xFE")) return {from_utf16(bytes.substr(2), 0), "UTF-16 text"};
  if (bytes.starts_with("\xFE\xFF")) return {from_utf16(bytes.substr(2), 1), "UTF-16 text"};
  return {std::string{bytes}, {}};
}

}  // namespace stepcheck
