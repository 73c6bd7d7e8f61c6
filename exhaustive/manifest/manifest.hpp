// What a problem folder's stepcheck.toml says, checked.
#pragma once

#include <cstdint>
#include <optional>

#include "exhaustive/manifest/passage.hpp"
#include "exhaustive/system/names.hpp"

namespace stepcheck {

inline constexpr const char* manifest_name = "stepcheck.toml";

enum class CheckerProtocol : std::uint8_t { testlib, kattis, cms };

// `checker` is the first integer after the last "steps" in the checker's message.
enum class StepCounting : std::uint8_t { none, first_token, length, lines, checker };

// Each path exists, and starts with the folder as it was typed, unless the file gives an absolute
// one. Lists keep the file's order, with each glob's matches sorted, and hold no file twice.
struct Manifest {
  std::string folder;
  // Of the stepcheck.toml.
  std::string path;

  // There is at least one of these three. An `input` of only comments is none.
  std::optional<Passage> input;
  std::optional<std::string> generator;
  Names tests;

  std::optional<std::string> validator;
  Words validator_args;

  // There is a checker or a reference: if the file names neither, the first accepted solution.
  std::optional<std::string> checker;
  Words checker_args;
  CheckerProtocol protocol = CheckerProtocol::testlib;
  std::optional<std::string> reference;

  StepCounting steps = StepCounting::none;
  std::optional<Passage> limit;

  Names accepted;
  Names wrong;
  // What their globs matched that is no program, such as a README.
  Names left_out;

  std::optional<Passage> time_limit;
  std::optional<Passage> memory_limit;
  Names include;
  Words compile_flags;
};

// Throws a Mistake, or a plain Refusal if the file cannot be read at all.
Manifest read_manifest(const std::string& folder);

}  // namespace stepcheck
