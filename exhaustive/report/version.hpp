#pragma once

#include <string_view>

namespace stepcheck {

// CMake generates both. The commit is "unknown" outside a checkout.
std::string_view version();
std::string_view commit();

}  // namespace stepcheck
