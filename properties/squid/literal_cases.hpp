#pragma once

#include <functional>
#include <string_view>

#include "properties/core/reader.hpp"

namespace stepcheck::squid {

// Calls `read_case` for each line of a list of inputs. A '#' starts a comment. Throws BadText,
// naming the file and the line.
void read_literal_cases(std::string_view file_name, std::string_view text,
                        const std::function<void(Reader&)>& read_case);

}  // namespace stepcheck::squid
