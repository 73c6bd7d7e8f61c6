// Short lists of names, such as a user chooses from.
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace stepcheck {

using Names = std::vector<std::string>;
// Of a command line.
using Words = std::vector<std::string>;

bool contains(const Names& names, const std::string& name);
void add_once(Names& names, const std::string& name);

// Throws a Refusal that lists the valid names. `what` is what they name.
[[noreturn]] void refuse_unknown(std::string_view what, const std::string& name,
                                 const Names& valid);

}  // namespace stepcheck
