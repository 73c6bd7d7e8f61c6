// From a source file to a command, with the user's own compilers.
#pragma once

#include <initializer_list>
#include <optional>

#include "exhaustive/judge/language.hpp"

namespace stepcheck {

Built build_c(const BuildJob& job);
Built build_cpp(const BuildJob& job);
Built build_rust(const BuildJob& job);
Built build_python(const BuildJob& job);
Built build_java(const BuildJob& job);

// The interpreter behind `python`. A version manager's shim can take ten times as long to start.
std::string real_python(const std::string& python, const std::string& folder);

// Runs a compiler, and returns its message if it fails.
std::optional<std::string> compile(const BuildJob& job, std::initializer_list<Words> arguments);

}  // namespace stepcheck
