#pragma once

#include <string_view>
#include <vector>

namespace stepcheck {

// A file from a problem's own folders: statement.tex, sample.in or standalone.cpp.
struct PackagePart {
  std::string_view problem;
  std::string_view file;
  std::string_view bytes;
};

// CMake generates the definition.
std::vector<PackagePart> package_parts();

}  // namespace stepcheck
