#pragma once

#include <string>
#include <string_view>

#include "exhaustive/report/consistency.hpp"
#include "exhaustive/report/report.hpp"

namespace stepcheck {

inline constexpr std::uint64_t report_format = 1;
inline constexpr std::size_t report_bytes_max = std::size_t{64} << 20U;

std::string render_json(const Report& report);

// Throws BadReport for text that is damaged, inconsistent or of a newer format.
Report parse_report(std::string_view text);

}  // namespace stepcheck
