#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <vector>

namespace stepcheck {

using Words = std::vector<std::string>;

inline constexpr std::uint64_t mebibyte = std::uint64_t{1} << 20U;
inline constexpr std::uint64_t stack_bytes = 256 * mebibyte;
// For standard error and any other file. Standard output has text_bytes_max.
inline constexpr std::uint64_t file_bytes_max = 64 * mebibyte;

// How a program is started, time after time.
struct Launch {
  // The first is a path to an executable.
  Words words;
  std::uint64_t memory_bytes_max = 0;
  // Made anew for each run. It is the program's TMPDIR. The folder above it is the harness's own,
  // and is removed if the harness is killed.
  std::string scratch_folder;
  // Otherwise it starts in ours, as a compiler must for the user's relative flags.
  bool starts_in_scratch = true;
  // Lets `java Main` and `python3 -m mine` find in our folder what they would have found there.
  bool finds_modules_here = false;
};

// Why a run was stopped.
enum class Stop : std::uint8_t { none, memory, output, printing_on, cpu_time, sleeping, wall_time };

// Plain bytes, since it crosses from one process to another.
struct RunRecord {
  // From errno, if it could not be started.
  int start_error = 0;
  int status = 0;
  Stop stop = Stop::none;
  double cpu_seconds = 0;
  std::uint64_t memory_bytes = 0;
  // The name of a file that it left in its folder.
  std::array<char, 64> left_file{};
};

}  // namespace stepcheck
