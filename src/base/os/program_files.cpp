#include "base/os/program_files.h"

#include <set>

#include "base/io/checksum.h"
#include "base/io/files.h"
#include "base/os/machine.h"

namespace yomikiri {

std::uint64_t program_checksum(const std::filesystem::path& program) {
  namespace fs = std::filesystem;
  constexpr std::size_t kMaxBytes = 1024 * kMebibyte;
  std::uint64_t sum = checksum(read_file(program, kMaxBytes));
  std::error_code absent;
  const fs::path home = fs::canonical(program, absent).parent_path();
  std::set<fs::path> modules;
  for (const char* folder : kModuleFolders) {
    for (const auto& entry : fs::directory_iterator(home / folder, absent)) {
      const fs::path& file = entry.path();
      if (file.filename().string().starts_with("yomikiri-x86-64") &&
          (file.extension() == ".so" || file.extension() == ".dll")) {
        modules.insert(file);
      }
    }
  }
  for (const fs::path& file : modules) sum = checksum(read_file(file, kMaxBytes), sum);
  return sum;
}

}  // namespace yomikiri
