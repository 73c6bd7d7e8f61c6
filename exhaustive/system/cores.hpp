#pragma once

#include <cstdint>
#include <optional>
#include <string>

namespace stepcheck {

inline constexpr int threads_max = 1'024;

// The cores' worth of time that this process may use: by its affinity, its cgroups and Slurm.
int core_count();

// The least CPU quota of this process's cgroups, in cores, if they have one. `root` stands for /.
std::optional<double> cgroup_quota(const std::string& root);

// The threads that will really run. A bad OMP_NUM_THREADS is a Refusal.
int thread_count(std::optional<std::uint64_t> asked = std::nullopt);

// Undoes OMP_PROC_BIND, under which OpenMP pins the first thread before main begins.
void use_all_cores();

}  // namespace stepcheck
