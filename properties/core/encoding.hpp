// Files as editors and shells save them: with a byte order mark, or in UTF-16.
#pragma once

#include <string>
#include <string_view>

namespace stepcheck {

struct Decoded {
  std::string text;
  // What was undone, or empty for plain text.
  std::string_view oddity;
};

// UTF-16 is known by its byte order mark alone: without one, its NUL bytes stay and are refused.
// Throws BadText for UTF-16 that is broken.
Decoded decode(std::string_view bytes);

}  // namespace stepcheck
