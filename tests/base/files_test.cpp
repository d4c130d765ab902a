#include "base/files.h"

#include <gtest/gtest.h>

#include "base/log_file.h"
#include "base/spill_file.h"
#include "support/errors.h"
#include "support/files.h"

namespace yomikiri::test {
namespace {

TEST(Files, AreReplacedWholeAndReadUpToALimit) {
  const TempDir folder;
  write_file(folder / "a", "first");
  write_file(folder / "a", "2nd");
  EXPECT_EQ(read_file(folder / "a", 3), "2nd");
  EXPECT_EQ(std::distance(std::filesystem::directory_iterator(folder.path()), {}), 1);
  EXPECT_TRUE(refuses([&] { read_file(folder / "a", 2); }, (folder / "a").string()));
  EXPECT_TRUE(refuses([&] { write_file(folder / "no/b", ""); }, "no/b"));
}

TEST(Files, ALogHasOneWriter) {
  const TempDir folder;
  LogFile log(folder / "log");
  log.append("one\ntw");
  log.truncate(4);
  log.append("two\n");
  EXPECT_EQ(read_file(folder / "log", 100), "one\ntwo\n");
  EXPECT_TRUE(refuses([&] { return LogFile(folder / "log"); }, "in use"));
}

TEST(Files, ASpillFileLeavesNothingBehind) {
  const TempDir folder;
  SpillFile file(folder.path());
  file.append("abc");
  std::string text(2, ' ');
  file.read(file.append("de"), 2, text.data());
  EXPECT_EQ(text, "de");
  EXPECT_TRUE(std::filesystem::is_empty(folder.path()));
}

}  // namespace
}  // namespace yomikiri::test
