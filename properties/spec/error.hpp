#pragma once

#include <cstddef>
#include <stdexcept>
#include <string>

namespace stepcheck::spec {

// A mistake in a spec. what() says what was expected.
class SpecError : public std::runtime_error {
 public:
  SpecError(std::size_t at_line, std::size_t at_column, const std::string& message)
      : std::runtime_error(message), line(at_line), column(at_column) {}

  // From 1, in the text given. A column counts characters, and a tab as one.
  std::size_t line;
  std::size_t column;
};

// A mistake in the step limit, whose text `line` and `column` then refer to.
class LimitError : public SpecError {
 public:
  using SpecError::SpecError;
};

struct Place {
  std::size_t line = 1;
  std::size_t column = 1;

  [[noreturn]] void fail(const std::string& message) const {
    throw SpecError(line, column, message);
  }
};

}  // namespace stepcheck::spec
