// What `init` finds in a folder, whatever its layout. Only `init` knows layouts.
#pragma once

#include <optional>

#include "exhaustive/system/names.hpp"

namespace stepcheck {

// A solution that the file names in a comment, for the user to switch on.
struct Doubtful {
  std::string path;
  std::string why;
};

// Paths are relative to the folder. Text that is empty was not found.
struct Package {
  std::string folder;
  // As in "a Kattis package".
  std::string layout;
  std::string generator;
  Names tests;
  std::string validator;
  Words validator_args;
  std::string checker;
  Words checker_args;
  std::string protocol;
  std::string reference;
  Names accepted;
  Names wrong;
  std::vector<Doubtful> maybe_accepted;
  std::vector<Doubtful> maybe_wrong;
  // Those whose name gives the verdict of all that they hold.
  Names verdict_folders;
  std::string time_limit;
  std::string memory_limit;
  Names include;
  // For the user: what was left out or chosen, and why.
  Names notes;

  [[nodiscard]] std::string full(const std::string& path) const;
  // What a folder in it holds, hidden files aside, with 9 before 10.
  [[nodiscard]] Names entries(const std::string& path) const;
  // The start of a file, decoded, or nothing if there is no such file.
  [[nodiscard]] std::string text(const std::string& path) const;

  // If stepcheck cannot, a note says why.
  bool can_run(const std::string& path);
  void add_program(Names& list, const std::string& path);
  void add_doubtful(std::vector<Doubtful>& list, const std::string& path, const std::string& why);
  // The first that can be run, for a key that takes one.
  std::string one_program(const Names& paths, const std::string& key);
  void add_tests_in(const std::string& path);
  // `amount` is the package's number, in units of `unit` seconds or MiB.
  void set_time_limit(const std::string& amount, double unit);
  void set_memory_limit(const std::string& amount, double unit);

  void leave_out(const std::string& path, const std::string& why);
  // Throws a Refusal for a problem that is `kind`, such as "interactive".
  [[noreturn]] void refuse(const std::string& kind) const;
};

// The first two give nothing for a folder of another layout.
std::optional<Package> read_kattis_package(const std::string& folder);
std::optional<Package> read_polygon_package(const std::string& folder);
Package read_loose_files(const std::string& folder);

// The text of its stepcheck.toml.
std::string draft_manifest(const Package& package);

}  // namespace stepcheck
