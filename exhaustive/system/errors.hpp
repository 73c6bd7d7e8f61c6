#pragma once

#include <cerrno>
#include <stdexcept>
#include <string>
#include <system_error>

namespace stepcheck {

// Bad usage or input, found before running. Its message is one line that names the cause.
class Refusal : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

// Unwinds work that is cut short with nobody at fault: by a signal, or by an edit to the program.
class Interrupted : public std::runtime_error {
 public:
  explicit Interrupted(const std::string& why = "interrupted by a signal")
      : std::runtime_error(why) {}
};

[[noreturn]] inline void throw_errno(const std::string& doing) {
  throw std::system_error(errno, std::generic_category(), doing);
}

}  // namespace stepcheck
