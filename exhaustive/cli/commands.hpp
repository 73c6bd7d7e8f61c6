// The commands, and what a command line gives them. Each returns its exit code.
#pragma once

#include "exhaustive/cli/values.hpp"
#include "exhaustive/report/publish.hpp"
#include "exhaustive/sweep/selection.hpp"
#include "exhaustive/sweep/sweep.hpp"

namespace stepcheck {

// Each command binds only its own.
struct Options {
  std::string problem;
  // The rest of the words that are no options: files, or problems.
  Words operands;
  SubjectOptions subject;
  Selection selection;
  Seed seed;
  JobOptions job;
  Shard shard;
  std::optional<std::uint64_t> threads;
  std::optional<std::string> checkpoint;
  Destinations destinations;
  std::string protocol = "testlib";
  std::optional<std::string> package;
  // The case to replay.
  std::optional<std::string> input;
  std::optional<std::string> input_file;
  std::optional<std::string> domain;
  std::optional<std::uint64_t> index;
  bool all_moves = false;
  double start = now_seconds();
};

int sweep_solvers(const Options& options);
int judge_program(const Options& options);
int replay_case(const Options& options);
int hunt_worst_cases(const Options& options);
int merge_reports(const Options& options);
int solve_input(const Options& options);
int check_answer(const Options& options);
int validate_input(const Options& options);
int export_tests(const Options& options);
int init_problem(const Options& options);
int list_problems(const Options& options);

// As contest systems want to hear of bad usage from `check`.
int answer_judge_error(const std::string& reason);

// `words` follow the program's name. Bad usage is a Refusal.
int run_command_line(Words words);

// In roff. CMake generates it from --help-all.
std::string_view manual_page();

}  // namespace stepcheck
