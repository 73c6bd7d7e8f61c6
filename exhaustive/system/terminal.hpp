#pragma once

#include <cstddef>
#include <string_view>

namespace stepcheck {

// Whether a person is watching, on a terminal that can redraw a line.
bool is_terminal(int descriptor);
bool wants_colour(int descriptor);
std::size_t terminal_width(int descriptor);

// Unbuffered, so that a fork or a sudden exit neither repeats nor loses text.
// `print` throws std::system_error; trouble with standard error has nowhere to be reported.
void print(std::string_view text);
void print_aside(std::string_view text);

// A line on standard error, after the program's name.
void warn(std::string_view message);

}  // namespace stepcheck
