#include "support/files.h"

#include <cstdlib>
#include <stdexcept>

#include "base/io/files.h"
#include "base/os/machine.h"
#include "base/text.h"

namespace yomikiri::test {

std::filesystem::path shared_data(const std::string& name) {
  return std::filesystem::path(YOMIKIRI_SOURCE_DIR).parent_path() / "shared" / "data" / name;
}

std::vector<std::vector<std::string>> read_tsv(const std::filesystem::path& path, bool has_header) {
  const std::string text = read_file(path, 16 * kMebibyte);
  std::vector<std::vector<std::string>> rows;
  for (const std::string_view line : split_lines(text)) {
    if (line.empty() || line.starts_with('#')) continue;
    const std::vector<std::string_view> fields = split(line, '\t');
    rows.emplace_back(fields.begin(), fields.end());
  }
  if (has_header) rows.erase(rows.begin());
  return rows;
}

TempDir::TempDir() {
  std::string pattern = std::filesystem::temp_directory_path() / "yomikiri-test-XXXXXX";
  if (mkdtemp(pattern.data()) == nullptr) throw std::runtime_error("cannot create " + pattern);
  path_ = pattern;
}

TempDir::~TempDir() {
  std::error_code ignored;
  std::filesystem::remove_all(path_, ignored);
}

}  // namespace yomikiri::test
