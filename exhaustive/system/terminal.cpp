#include "exhaustive/system/terminal.hpp"

#include <sys/ioctl.h>
#include <unistd.h>

#include <system_error>

#include "exhaustive/system/environment.hpp"
#include "exhaustive/system/files.hpp"
#include "properties/core/printable.hpp"

namespace stepcheck {

bool is_terminal(int descriptor) {
  return isatty(descriptor) == 1 && environment("TERM") != "dumb";
}

bool wants_colour(int descriptor) {
  return is_terminal(descriptor) && environment("NO_COLOR").empty();
}

std::size_t terminal_width(int descriptor) {
  winsize size{};
  return ioctl(descriptor, TIOCGWINSZ, &size) == 0 && size.ws_col > 0 ? size.ws_col : 80;
}

void print(std::string_view text) {
  try {
    write_descriptor(STDOUT_FILENO, text, "the output");
  } catch (const std::system_error& error) {
    // The reader, such as `head`, has had enough.
    if (error.code() != std::errc::broken_pipe) throw;
  }
}

void print_aside(std::string_view text) {
  try {
    write_descriptor(STDERR_FILENO, text, "the output");
  } catch (const std::system_error&) {
    return;
  }
}

void warn(std::string_view message) { print_aside("stepcheck: " + printable(message) + "\n"); }

}  // namespace stepcheck
