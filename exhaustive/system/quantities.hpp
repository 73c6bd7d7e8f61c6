// Times and sizes as users write them. A bad one is a Refusal that names the option and what it
// takes.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>

namespace stepcheck {

// As 90, 90s, 500ms, 1.5m or 2h. Above zero.
double parse_seconds(const std::string& option, const std::string& text);

// As 65536K, 256M or 1G, in powers of 1,024.
std::uint64_t parse_bytes(const std::string& option, const std::string& text);

[[noreturn]] void refuse_value(const std::string& option, const std::string& text,
                               std::string_view wanted);

}  // namespace stepcheck
