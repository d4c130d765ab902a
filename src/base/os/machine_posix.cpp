#include <sched.h>
#include <unistd.h>

#include <algorithm>
#include <fstream>
#include <string>
#include <thread>

#include "base/os/cgroup.h"
#include "base/os/machine.h"

namespace yomikiri {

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
  auto bytes = static_cast<std::size_t>(sysconf(_SC_PHYS_PAGES) * sysconf(_SC_PAGESIZE));
  std::ifstream meminfo("/proc/meminfo");
  for (std::string word; meminfo >> word;) {
    if (std::size_t kibibytes = 0; word == "MemAvailable:" && meminfo >> kibibytes) {
      bytes = kibibytes * 1024;
    }
  }
  return std::min(bytes, os::cgroup_limits().bytes.value_or(bytes));
}

}  // namespace yomikiri
