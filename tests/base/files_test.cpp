#include "base/io/files.h"

#include <gtest/gtest.h>

#include "base/io/checksum.h"
#include "base/io/log_file.h"
#include "base/io/spill_file.h"
#include "base/os/program_files.h"
#include "base/os/system.h"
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

TEST(Files, KeepTheirLinksAndPermissions) {
  namespace fs = std::filesystem;
  const TempDir folder;
  fs::create_symlink("target", folder / "link");
  write_file(folder / "link", "first");
  const fs::perms private_file = fs::perms::owner_read | fs::perms::owner_write;
  fs::permissions(folder / "target", private_file);
  write_file(folder / "link", "2nd");
  EXPECT_EQ(read_file(folder / "target", 3), "2nd");
  EXPECT_EQ(fs::status(folder / "target").permissions(), private_file);
}

TEST(Files, HaveNoNameUntilTheyAreWhole) {
  const TempDir folder;
  const auto fail_midway = [&](const ContentSink& sink) {
    sink(std::string(100'000, 'x'));
    EXPECT_FALSE(std::filesystem::exists(folder / "a"));
    throw InputError("the input ends");
  };
  EXPECT_TRUE(refuses([&] { write_file_in_parts(folder / "a", fail_midway); }, "input ends"));
  EXPECT_TRUE(std::filesystem::is_empty(folder.path()));
  EXPECT_TRUE(write_new_file(folder / "a", "first"));
  EXPECT_FALSE(write_new_file(folder / "a", "2nd"));
  EXPECT_EQ(read_file(folder / "a", 9), "first");
  EXPECT_TRUE(refuses([&] { check_writable(folder / std::string(256, 'n')); }, "too long"));
}

TEST(Files, ADescriptorIsAddedToWholeOrNotAtAll) {
  const TempDir folder;
  write_file(folder / "log", "old ");
  const Descriptor log = os::open_to_append(folder / "log");
  const std::string name = "/dev/fd/" + std::to_string(log.number());
  write_file(name, "new");
  const auto fail_midway = [](const ContentSink& sink) {
    sink(std::string(100'000, 'x'));
    throw InputError("the input ends");
  };
  EXPECT_TRUE(refuses([&] { write_file_in_parts(name, fail_midway); }, "input ends"));
  EXPECT_EQ(read_file(folder / "log", 99), "old new");
}

TEST(Files, AMoveToANewNameReplacesNothing) {
  const TempDir folder;
  write_file(folder / "a", "a");
  write_file(folder / "b", "b");
  EXPECT_FALSE(os::move_to_new_name(folder / "a", folder / "b"));
  EXPECT_EQ(errno, EEXIST);
  EXPECT_TRUE(os::move_to_new_name(folder / "a", folder / "c"));
  EXPECT_EQ(read_file(folder / "b", 1) + read_file(folder / "c", 1), "ba");
  EXPECT_FALSE(std::filesystem::exists(folder / "a"));
}

TEST(Files, AProgramsChecksumCoversItsModules) {
  const TempDir folder;
  write_file(folder / "program", "launcher");
  write_file(folder / "notes", "text");
  EXPECT_EQ(program_checksum(folder / "program"), checksum("launcher"));
  write_file(folder / "yomikiri-x86-64-v3.dll", "old");
  const std::uint64_t old = program_checksum(folder / "program");
  write_file(folder / "yomikiri-x86-64-v3.dll", "new");
  EXPECT_NE(program_checksum(folder / "program"), old);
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
