// Printed replay lines must keep working in every later release.
#pragma once

#include <string>
#include <string_view>

#include "exhaustive/subject/subject.hpp"

namespace stepcheck {

// One word for a POSIX shell, in printable characters alone.
std::string shell_quote(std::string_view word);

// `called_as` is the path by which stepcheck was started.
std::string replay_line(const std::string& called_as, const Subject& subject,
                        std::string_view input);
std::string replay_line(const std::string& called_as, const Subject& subject,
                        const CaseSource& source, std::uint64_t index);

}  // namespace stepcheck
