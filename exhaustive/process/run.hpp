// One run of a process: what it may use, and how it went.
#pragma once

#include <array>
#include <cstdint>
#include <string>

#include "properties/core/reader.hpp"

namespace stepcheck {

inline constexpr std::uint64_t mebibyte = std::uint64_t{1} << 20U;
inline constexpr std::uint64_t stack_bytes = 256 * mebibyte;

struct Limits {
  double cpu_seconds = 0;
  std::uint64_t memory_bytes = 1'024 * mebibyte;
  // For standard error and any other file.
  std::uint64_t file_bytes = 64 * mebibyte;
  // Otherwise it starts in our folder, as a compiler must for the user's relative flags.
  bool in_empty_folder = true;
  // For standard output. It cannot be raised.
  std::uint64_t output_bytes = text_bytes_max;
};

// Why a run was stopped.
enum class Stop : std::uint8_t { none, memory, output, printing_on, cpu_time, sleeping, wall_time };

// Plain bytes, since it crosses from one process to another and back.
struct RunRecord {
  // Tells the answer to this request from one to a worker that has died since.
  double asked_at = 0;
  Limits limits;
  // From errno, if its folder could not be made, or it could not be started.
  int folder_error = 0;
  int start_error = 0;
  int status = 0;
  Stop stop = Stop::none;
  double cpu_seconds = 0;
  std::uint64_t memory_bytes = 0;
  // The name of a file that it left in its folder.
  std::array<char, 64> left_file{};
  // Of a warm run: why it may differ from a cold one, and whether it was given up for that.
  std::array<char, 128> doubt{};
  bool given_up = false;
};

struct Run : RunRecord {
  std::string output;
  // The start and the end of standard error.
  std::string errors;
};

}  // namespace stepcheck
