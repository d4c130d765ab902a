#include "base/os/cgroup.h"

#include <gtest/gtest.h>

#include <map>

#include "base/io/files.h"
#include "support/files.h"

namespace yomikiri::test {
namespace {

os::CgroupLimits limits_with(const std::string& groups,
                             const std::map<std::string, std::string>& settings) {
  const TempDir root;
  make_folder(root / "proc/self");
  write_file(root / "proc/self/cgroup", groups);
  for (const auto& [name, text] : settings) {
    const std::filesystem::path file = root / ("sys/fs/cgroup/" + name);
    make_folder(file.parent_path());
    write_file(file, text + '\n');
  }
  return os::cgroup_limits(root.path());
}

TEST(Cgroup, TheTightestGroupAboveCounts) {
  const auto limits =
      limits_with("0::/slurm/job:7/task\n", {{"slurm/memory.max", "9000"},
                                             {"slurm/cpu.max", "250000 100000"},
                                             {"slurm/job:7/memory.max", "5000"},
                                             {"slurm/job:7/task/memory.max", "max"},
                                             {"slurm/job:7/task/cpu.max", "max 100000"},
                                             {"slurm/other/memory.max", "10"}});
  EXPECT_EQ(limits.bytes, 5000U);
  EXPECT_EQ(limits.cores, 3);
}

TEST(Cgroup, OfVersion1InAContainer) {
  const auto limits = limits_with("5:memory:/docker/a\n3:cpu,cpuacct:/docker/a\n",
                                  {{"memory/memory.limit_in_bytes", "7000"},
                                   {"cpu,cpuacct/cpu.cfs_quota_us", "200000"},
                                   {"cpu,cpuacct/cpu.cfs_period_us", "100000"}});
  EXPECT_EQ(limits.bytes, 7000U);
  EXPECT_EQ(limits.cores, 2);
}

TEST(Cgroup, MayHaveNoLimit) {
  const auto limits = limits_with(
      "3:cpu:/\n", {{"cpu/cpu.cfs_quota_us", "-1"}, {"cpu/cpu.cfs_period_us", "100000"}});
  EXPECT_FALSE(limits.bytes);
  EXPECT_FALSE(limits.cores);
}

}  // namespace
}  // namespace yomikiri::test
