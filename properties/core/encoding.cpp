#include "properties/core/encoding.hpp"

#include <utf8.h>

#include <cstring>

#include "properties/core/reader.hpp"

namespace stepcheck {

Decoded decode(std::string_view bytes) {
  if (bytes.starts_with("\xEF\xBB\xBF")) return {std::string{bytes.substr(3)}, "a byte order mark"};
  const bool big_endian = bytes.starts_with("\xFE\xFF");
  if (!big_endian && !bytes.starts_with("\xFF\xFE")) return {std::string{bytes}, {}};
  if (bytes.size() % 2 != 0) throw BadText("the UTF-16 text ends in half a character");
  std::u16string units(bytes.size() / 2 - 1, u'\0');
  std::memcpy(units.data(), bytes.data() + 2, 2 * units.size());
  for (char16_t& unit : units) unit = big_endian ? __builtin_bswap16(unit) : unit;
  try {
    return {utf8::utf16to8(units), "UTF-16 text"};
  } catch (const utf8::exception&) {
    throw BadText("the UTF-16 text has a broken character");
  }
}

}  // namespace stepcheck
