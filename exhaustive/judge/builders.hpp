// From a source file to a command, with the user's own compilers.
#pragma once

#include <initializer_list>
#include <optional>

#include "exhaustive/judge/language.hpp"

namespace stepcheck {

// As the language's `build`, but a compiler that cannot even build its least program is trouble.
Words build_source(const Language& language, const BuildJob& job);

Words build_c(const BuildJob& job);
Words build_cpp(const BuildJob& job);
Words build_rust(const BuildJob& job);
Words build_python(const BuildJob& job);
Words build_java(const BuildJob& job);

// The interpreter behind `python`. A version manager's shim can take ten times as long to start.
std::string real_python(const std::string& python, const ProcessRunner& runner);

// Runs a compiler, and returns its message if it refuses the source.
std::optional<std::string> compile(const BuildJob& job, std::initializer_list<Words> arguments);

}  // namespace stepcheck
