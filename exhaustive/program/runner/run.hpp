// One run of a process: what it may use, and how it went.
#pragma once

#include <array>
#include <cstdint>
#include <map>
#include <memory>
#include <optional>
#include <string>

#include "exhaustive/system/names.hpp"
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
  // For standard output.
  std::uint64_t output_bytes = text_bytes_max;
  std::uint64_t stack_bytes = 256 * mebibyte;
  // It may wait for another program, so whoever started the two watches for idleness.
  bool may_idle = false;
  // Otherwise long output at the time limit may be an answer that comes too slowly.
  bool answers_are_short = true;
  // For a program that is on course to fill its memory.
  double overtime_seconds = 10;
};

// The stack may take all of a program's memory, as on Kattis and DOMjudge.
std::uint64_t stack_bytes_for(std::uint64_t memory_bytes);

struct Partner;
struct Dialogue;

// One start of a program, in a folder of its own.
struct Call {
  Words arguments;
  std::string_view input;
  // What that folder holds at the start, by name. It is otherwise empty.
  std::vector<std::pair<std::string, std::string_view>> files;
  // The names of the files to bring back from it, if the program leaves them there.
  Names files_wanted;
  // If it talks to an interactor, in place of reading `input`.
  const Partner* partner = nullptr;
  // If it gets less time than the program's other calls.
  std::optional<double> cpu_seconds;
  // No verdict and no claim rests on it, so a failed assertion needs no cold run.
  bool is_only_a_sieve = false;
};

// Why a run was stopped.
enum class Stop : std::uint8_t {
  none,
  memory,
  output,
  printing_on,
  cpu_time,
  sleeping,
  deadlock,
  flooding,
  wall_time
};

// Plain bytes, since it crosses from one process to another and back.
struct RunRecord {
  // Tells the answer to this request from one to a worker that has died since.
  double asked_at = 0;
  Limits limits;
  // How many of the request's last words are the call's own arguments.
  std::size_t argument_count = 0;
  // From errno, if it could not be started.
  int start_error = 0;
  int status = 0;
  Stop stop = Stop::none;
  double cpu_seconds = 0;
  std::uint64_t memory_bytes = 0;
  // Of a warm run: why it may differ from a cold one, and whether it was given up for that.
  std::array<char, 128> doubt{};
  bool given_up = false;

  // The first reason is kept.
  void cast_doubt(std::string_view why) {
    if (doubt.front() == '\0') why.copy(doubt.data(), doubt.size() - 1);
  }
  void give_up(std::string_view why) {
    given_up = true;
    cast_doubt(why);
  }
};

struct Run : RunRecord {
  std::string output;
  // The start and the end of standard error.
  std::string errors;
  // Those of its folder that the call wants, and the name of some other that it left there.
  std::map<std::string, std::string> files;
  std::string left_file;
  std::shared_ptr<const Dialogue> dialogue;
};

}  // namespace stepcheck
