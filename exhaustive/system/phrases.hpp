// Numbers and lists as people read them.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace stepcheck {

// As in 1,048.
std::string grouped(std::uint64_t number);
// As in "1 case" and "2 cases".
std::string count_of(std::uint64_t number, std::string_view noun);
std::string describe_seconds(double seconds);
std::string describe_bytes(std::uint64_t bytes);
std::string joined(const std::vector<std::string>& items, std::string_view separator = ", ");
std::vector<std::string> lines_of(std::string_view text);
// What a report or a command line holds of an input.
inline constexpr std::size_t input_bytes_shown = 2'000;
// All of it, or its start and how long it is.
std::string excerpt_of_input(std::string_view input);
// An input file on one line.
std::string one_line(std::string_view input);

}  // namespace stepcheck
