// The limits that Linux puts on a container, or on a scheduler's job.
#pragma once

#include <cstddef>
#include <filesystem>
#include <optional>

namespace yomikiri::os {

struct CgroupLimits {
  std::optional<long> cores;
  std::optional<std::size_t> bytes;
};

// The tightest of this process's control group and all those above it, in version 1 or 2.
CgroupLimits cgroup_limits(const std::filesystem::path& root = "/");

}  // namespace yomikiri::os
