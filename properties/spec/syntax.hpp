// One line of a spec, as it is written.
#pragma once

#include <map>
#include <optional>
#include <string>
#include <string_view>

#include "properties/spec/expression.hpp"

namespace stepcheck::spec {

// `5`, `1..n`, `"a-z"`, `sorted` or `sum=n`.
struct Argument {
  Place place;
  std::string option;
  Expression value;
  // Set for a range, whose low end is `value`.
  Expression high;
  std::optional<std::string> text;
};

struct Call {
  Place place;
  // Before the `=`, if there is one.
  std::string name;
  Place name_place;
  std::string item;
  std::vector<Argument> arguments;
  Place end;
};

struct Line {
  Expression repeat;
  Expression require;
};

// The statement that gives each name.
using Scope = std::map<std::string, std::size_t, std::less<>>;

// Each call is handed over at once, since it may give a name to the rest of the line.
class CallSink {
 public:
  virtual ~CallSink() = default;
  virtual void on_call(const Call& call) = 0;
};

// `text` is valid UTF-8 without a line break.
Line parse_line(std::string_view text, std::size_t number, const Scope& scope, CallSink& sink);
Expression parse_expression(std::string_view text, const Scope& scope);

std::string unknown_name(std::string_view name);

}  // namespace stepcheck::spec
