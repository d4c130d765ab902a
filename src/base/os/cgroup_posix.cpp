#include <algorithm>
#include <fstream>
#include <string>

#include "base/os/cgroup.h"
#include "base/text.h"

namespace yomikiri::os {
namespace {

// A stream would otherwise take a lack of memory for the end of the file, and so for no limit.
std::ifstream open_setting(const std::filesystem::path& path) {
  std::ifstream file(path);
  file.exceptions(std::ios::badbit);
  return file;
}

void obey_group(const std::filesystem::path& group, CgroupLimits& limits) {
  long quota = 0;
  long period = 0;
  if (!(open_setting(group / "cpu.max") >> quota >> period)) {
    open_setting(group / "cpu.cfs_quota_us") >> quota;
    open_setting(group / "cpu.cfs_period_us") >> period;
  }
  if (quota > 0 && period > 0) {
    const long cores = (quota - 1) / period + 1;
    limits.cores = std::min(cores, limits.cores.value_or(cores));
  }
  for (const char* name : {"memory.max", "memory.high", "memory.limit_in_bytes"}) {
    if (std::size_t bytes = 0; open_setting(group / name) >> bytes) {
      limits.bytes = std::min(bytes, limits.bytes.value_or(bytes));
    }
  }
}

}  // namespace

// A line is "0::/path" in version 2, and "4:memory:/path" in version 1. In a container the mount's
// top is often the process's own group, and the path leads nowhere.
CgroupLimits cgroup_limits(const std::filesystem::path& root) {
  CgroupLimits limits;
  const std::filesystem::path mount = root / "sys/fs/cgroup";
  obey_group(mount, limits);
  std::ifstream groups = open_setting(root / "proc/self/cgroup");
  for (std::string line; std::getline(groups, line);) {
    const std::vector<std::string_view> fields = split(line, ':');
    if (fields.size() < 3) continue;
    std::filesystem::path group = mount / fields[1];
    obey_group(group, limits);
    const std::filesystem::path below = line.substr(fields[0].size() + fields[1].size() + 2);
    for (const auto& name : below.relative_path()) obey_group(group /= name, limits);
  }
  return limits;
}

}  // namespace yomikiri::os
