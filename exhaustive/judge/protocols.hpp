// How contest systems call a special judge, and how they want its answer.
#pragma once

#include <cstdint>
#include <span>
#include <string>

namespace stepcheck {

enum class Ruled : std::uint8_t { accepted, wrong_answer, wrong_format, judge_error };

struct Protocol {
  std::string_view name;
  std::string_view usage;
  std::size_t files_min = 0;
  std::size_t files_max = 0;
  // The path of the contestant's output, or "-". The input is always the first file.
  std::string (*output_of)(std::span<const std::string> files) = nullptr;
  // Returns the exit code. After bad usage, `files` is empty.
  int (*answer)(Ruled ruled, const std::string& message,
                std::span<const std::string> files) = nullptr;
};

inline constexpr int kattis_accepted = 42;
inline constexpr int kattis_rejected = 43;
// In every protocol.
inline constexpr int judge_error_code = 3;

// A Refusal that lists the names, if there is none.
const Protocol& protocol_named(const std::string& name);

}  // namespace stepcheck
