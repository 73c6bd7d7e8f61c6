#include "exhaustive/system/cores.hpp"

#include <gtest/gtest.h>

#include <filesystem>

#include "exhaustive/system/files.hpp"
#include "exhaustive/system/scratch_folder.hpp"

namespace stepcheck {
namespace {

std::optional<double> quota_with(const std::string& groups,
                                 const std::map<std::string, std::string>& files) {
  const ScratchFolder root;
  const auto write = [&](const std::filesystem::path& path, const std::string& text) {
    std::filesystem::create_directories(root.path() / path.parent_path());
    replace_file(root.path() / path, text);
  };
  write("proc/self/cgroup", groups);
  for (const auto& [path, text] : files) write("sys/fs/cgroup/" + path, text);
  return cgroup_quota(root.path());
}

TEST(CgroupQuota, IsTheLeastOnTheWayToTheProcesssGroup) {
  EXPECT_EQ(quota_with("0::/a/b\n", {{"cpu.max", "max 100000\n"},
                                     {"a/cpu.max", "150000 100000\n"},
                                     {"a/b/cpu.max", "400000 100000\n"},
                                     {"other/cpu.max", "1 100000\n"}}),
            1.5);
  EXPECT_EQ(quota_with("0::/a\n", {{"a/cpu.max", "max 100000\n"}}), std::nullopt);
}

TEST(CgroupQuota, IsFoundInVersion1AndInAContainerThatSeesOnlyItsOwnGroup) {
  const std::string groups = "3:cpuset:/x\n2:cpu,cpuacct:/docker/1234\n";
  for (const auto& [quota, cores] :
       {std::pair{"50000\n", std::optional{0.5}}, {"-1\n", std::nullopt}}) {
    EXPECT_EQ(quota_with(groups, {{"cpu,cpuacct/cpu.cfs_quota_us", quota},
                                  {"cpu,cpuacct/cpu.cfs_period_us", "100000\n"}}),
              cores);
  }
}

}  // namespace
}  // namespace stepcheck
