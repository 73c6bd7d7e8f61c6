#pragma once

#include <string>
#include <string_view>

#include "properties/core/reader.hpp"

namespace stepcheck {

// What a problem's `read_input` says against the text, or "legal".
std::string input_error(auto read_input, std::string_view text) {
  try {
    Reader reader{text, Layout::lenient};
    read_input(reader);
  } catch (const BadText& error) {
    return error.what();
  }
  return "legal";
}

}  // namespace stepcheck
