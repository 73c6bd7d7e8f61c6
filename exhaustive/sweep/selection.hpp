// From the names on a command line to tasks. A name that is unknown, or that would run no case, is
// a Refusal.
#pragma once

#include "exhaustive/sweep/task.hpp"

namespace stepcheck {

// An empty list selects all.
struct Selection {
  Names problems;
  Names solvers;
  Names domains;
  // Files and folders, for the domain `tests`. It runs whatever other domains are named.
  Names tests;
};

// The domains of one problem that a run may take.
class DomainChoice {
 public:
  DomainChoice(const Problem& problem, const Selection& selection, std::uint64_t seed,
               const JobOptions& job);

  [[nodiscard]] const std::vector<Domain>& all() const { return domains_; }
  // They may be none only for a built-in solver. A program that cannot run gets one case for each
  // shard, which says it all.
  [[nodiscard]] std::vector<Task> tasks_for(const std::shared_ptr<const Subject>& subject,
                                            std::uint64_t shard_count = 1,
                                            bool by_name = true) const;

 private:
  [[nodiscard]] bool suits(const Domain& domain, const Subject& subject) const;

  std::vector<Domain> domains_;
  Names names_;
  bool has_own_tests_;
  std::uint64_t seed_;
  JobOptions job_;
};

// Of built-in solvers, each with `options`.
std::vector<Task> select_sweep(const Selection& selection, SubjectOptions options,
                               std::uint64_t seed, const JobOptions& job);

}  // namespace stepcheck
