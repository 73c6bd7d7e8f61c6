#include "exhaustive/system/cores.hpp"

#include <fmt/format.h>
#include <omp.h>
#include <sched.h>
#include <sys/syscall.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <cstdlib>
#include <filesystem>
#include <fstream>

#include "exhaustive/system/environment.hpp"
#include "exhaustive/system/errors.hpp"

namespace stepcheck {
namespace {

// Room for 8,192 cores.
std::array<cpu_set_t, 8> cores_at_start;

// This runs before any library has set itself up, OpenMP included.
[[gnu::used, gnu::section(".preinit_array")]] void (*const note_cores)() = [] {
  syscall(SYS_sched_getaffinity, 0, sizeof cores_at_start, cores_at_start.data());
};

// Without a quota, version 2 of cgroups says "max", and version 1 says -1.
double quota_in(const std::filesystem::path& folder) {
  double quota = 0;
  double period = 0;
  if (!(std::ifstream{folder / "cpu.max"} >> quota >> period)) {
    std::ifstream{folder / "cpu.cfs_quota_us"} >> quota;
    std::ifstream{folder / "cpu.cfs_period_us"} >> period;
  }
  return quota > 0 && period > 0 ? quota / period : HUGE_VAL;
}

double number_in(const char* variable) {
  return std::strtod(environment(variable).c_str(), nullptr);
}

}  // namespace

std::optional<double> cgroup_quota(const std::string& root) {
  double least = HUGE_VAL;
  std::ifstream groups{root + "/proc/self/cgroup"};
  for (std::string id, controllers, group; std::getline(groups, id, ':') &&
                                           std::getline(groups, controllers, ':') &&
                                           std::getline(groups, group);) {
    if (!controllers.empty() && ("," + controllers + ",").find(",cpu,") == std::string::npos) {
      continue;
    }
    std::filesystem::path folder = fmt::format("{}/sys/fs/cgroup/{}", root, controllers);
    least = std::min(least, quota_in(folder));
    for (const auto& part : std::filesystem::path{group}.relative_path()) {
      least = std::min(least, quota_in(folder /= part));
    }
  }
  return std::isfinite(least) ? std::optional{least} : std::nullopt;
}

int core_count() {
  static const int count = [] {
    double cores = CPU_COUNT_S(sizeof cores_at_start, cores_at_start.data());
    cores = std::min(cores, std::ceil(cgroup_quota("").value_or(cores)));
    if (const double slurm = number_in("SLURM_CPUS_PER_TASK"); slurm >= 1) {
      cores = std::min(cores, slurm);
    }
    return std::clamp(static_cast<int>(cores), 1, threads_max);
  }();
  return count;
}

int thread_count(std::optional<std::uint64_t> asked) {
  const double wanted = asked ? static_cast<double>(*asked) : number_in("OMP_NUM_THREADS");
  if (wanted > threads_max) {
    throw Refusal(
        fmt::format("OMP_NUM_THREADS is {:.0f}, but the most is {}", wanted, threads_max));
  }
  return std::min(wanted >= 1 ? static_cast<int>(wanted) : core_count(), omp_get_thread_limit());
}

void use_all_cores() { sched_setaffinity(0, sizeof cores_at_start, cores_at_start.data()); }

}  // namespace stepcheck
