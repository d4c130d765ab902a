#include <sched.h>
#include <sys/resource.h>
#include <unistd.h>

#include <algorithm>
#include <fstream>
#include <string>
#include <thread>

#include "base/os/cgroup.h"
#include "base/os/machine.h"

namespace yomikiri {
namespace {

// The figure after `key` in a file of /proc.
std::optional<std::size_t> reported_bytes(const char* path, std::string_view key) {
  std::ifstream file(path);
  file.exceptions(std::ios::badbit);
  for (std::string word; file >> word;) {
    if (std::size_t kibibytes = 0; word == key && file >> kibibytes) return kibibytes * 1024;
  }
  return std::nullopt;
}

// Under "ulimit -v" or "ulimit -d".
std::size_t bytes_left_under(int resource, std::string_view key) {
  rlimit limit{};
  if (getrlimit(resource, &limit) != 0 || limit.rlim_cur == RLIM_INFINITY) return SIZE_MAX;
  const std::size_t used = reported_bytes("/proc/self/status", key).value_or(0);
  return limit.rlim_cur - std::min<std::size_t>(used, limit.rlim_cur);
}

}  // namespace

int available_cores() {
  long cores = std::thread::hardware_concurrency();
#if defined(__linux__)
  if (cpu_set_t allowed; sched_getaffinity(0, sizeof allowed, &allowed) == 0) {
    cores = CPU_COUNT(&allowed);
  }
#endif
  cores = std::min(cores, os::cgroup_limits().cores.value_or(cores));
  return static_cast<int>(std::max(cores, 1L));
}

std::size_t available_memory() {
  const auto all = static_cast<std::size_t>(sysconf(_SC_PHYS_PAGES) * sysconf(_SC_PAGESIZE));
  return std::min({reported_bytes("/proc/meminfo", "MemAvailable:").value_or(all),
                   os::cgroup_limits().bytes.value_or(all), bytes_left_under(RLIMIT_AS, "VmSize:"),
                   bytes_left_under(RLIMIT_DATA, "VmData:")});
}

}  // namespace yomikiri
