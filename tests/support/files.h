#pragma once

#include <filesystem>
#include <string>
#include <vector>

// Skips the test, visibly, unless ../shared/data/`name` exists.
#define REQUIRE_SHARED_DATA(name)                                    \
  if (!std::filesystem::exists(::yomikiri::test::shared_data(name))) \
  GTEST_SKIP() << "../shared/data/" << (name) << " is absent"

namespace yomikiri::test {

std::filesystem::path shared_data(const std::string& name);

// The rows of a tab-separated file, without those that start with '#'.
std::vector<std::vector<std::string>> read_tsv(const std::filesystem::path& path, bool has_header);

// A fresh folder that is removed with this object.
class TempDir {
 public:
  TempDir();
  TempDir(const TempDir&) = delete;
  TempDir& operator=(const TempDir&) = delete;
  ~TempDir();

  const std::filesystem::path& path() const { return path_; }
  std::filesystem::path operator/(const std::string& name) const { return path_ / name; }

 private:
  std::filesystem::path path_;
};

}  // namespace yomikiri::test
