#include "client/child_process.h"

#include <fcntl.h>
#include <gtest/gtest.h>

#include <csignal>
#include <fstream>
#include <thread>

#include "base/io/files.h"
#include "base/os/descriptor.h"
#include "client/command_line.h"
#include "support/errors.h"
#include "support/files.h"

namespace yomikiri {
namespace {

using namespace std::chrono_literals;
using Words = std::vector<std::string>;

std::string next_line(ChildProcess& child) {
  return child.read_line(deadline_in(120s)).value_or("(nothing)");
}

std::pair<EngineFault::Kind, std::string> read_until_fault(ChildProcess& child) {
  try {
    while (child.read_line(deadline_in(120s))) continue;
  } catch (const EngineFault& fault) {
    return {fault.kind(), fault.what()};
  }
  return {EngineFault::kHang, "no fault"};
}

class WatchedChild : public testing::Test {
  void SetUp() override {
    if (!std::filesystem::exists("/proc/self")) GTEST_SKIP() << "/proc is absent";
  }
};

// An orphan stays a zombie where nothing reaps it, as in many containers.
bool ends_soon(const std::string& pid) {
  for (int attempt = 0; attempt < 5000; ++attempt) {
    std::string status;
    std::getline(std::ifstream("/proc/" + pid + "/stat"), status);
    if (status.empty() || status.find(") Z") != std::string::npos) return true;
    std::this_thread::sleep_for(2ms);
  }
  return false;
}

TEST(CommandLine, SplitsLikeAShellAndExpandsNothing) {
  EXPECT_EQ(split_command_line("  a  b\t"), (Words{"a", "b"}));
  EXPECT_EQ(split_command_line(R"('a b' "c 'd'" e\ f '' x="1 2")"),
            (Words{"a b", "c 'd'", "e f", "", "x=1 2"}));
  EXPECT_EQ(split_command_line(R"($HOME * ; C:\dir "\"")"),
            (Words{"$HOME", "*", ";", R"(C:\dir)", "\""}));
  EXPECT_EQ(split_command_line(R"(\\nas\a dir=\\nas\b \\\\nas\\c)"),
            (Words{R"(\\nas\a)", R"(dir=\\nas\b)", R"(\\nas\c)"}));
  EXPECT_TRUE(test::refuses([] { split_command_line("a 'b"); }, "quote is left open"));
}

TEST(ChildProcess, ExchangesLines) {
  ChildProcess child("cat");
  EXPECT_EQ(child.read_line(deadline_in(5ms)), std::nullopt);
  child.write("one\r\ntwo\n", kNoDeadline);
  EXPECT_EQ(next_line(child), "one");
  EXPECT_EQ(next_line(child), "two");
  EXPECT_EQ(child.stop(120s), "exited with code 0");
}

TEST(ChildProcess, WritesMoreThanThePipesHold) {
  ChildProcess child("cat");
  const std::string line(500'000, 'x');
  child.write(line + "\n", deadline_in(120s));
  EXPECT_EQ(next_line(child), line);
}

TEST(ChildProcess, RunsInItsFolder) {
  const test::TempDir folder;
  std::filesystem::create_symlink("/bin/sh", folder / "engine");
  ChildProcess child("./engine -c 'pwd -P'", folder.path());
  EXPECT_EQ(next_line(child), std::filesystem::canonical(folder.path()).string());
}

TEST(ChildProcess, SaysWhyItCannotStart) {
  const test::TempDir folder;
  write_file(folder / "text", "not a program");
  EXPECT_TRUE(test::refuses([] { ChildProcess child(" "); }, "empty"));
  EXPECT_TRUE(test::refuses([] { ChildProcess child("./absent"); }, "No such file"));
  EXPECT_TRUE(test::refuses([&] { ChildProcess child("./text", folder.path()); }, "Permission"));
  EXPECT_TRUE(test::refuses([&] { ChildProcess child("cat", folder / "absent"); }, "no folder"));
}

TEST(ChildProcess, ReportsACrashWithItsLastComplaint) {
  ChildProcess child("sh -c 'printf unfinished; echo no network >&2; exit 3'");
  EXPECT_EQ(next_line(child), "unfinished");
  const auto [kind, message] = read_until_fault(child);
  EXPECT_EQ(kind, EngineFault::kCrash);
  EXPECT_EQ(message, "exited with code 3 after writing 'no network'");

  ChildProcess killed("sh -c 'kill -9 $$'");
  EXPECT_EQ(read_until_fault(killed).second, "died of signal 9");
}

TEST_F(WatchedChild, SurvivesWritingToTheDeadAndTheDeaf) {
  const std::string text(1 << 20, 'x');
  ChildProcess dead("true");
  ASSERT_TRUE(ends_soon(std::to_string(dead.pid())));
  EXPECT_THROW(dead.write(text, deadline_in(120s)), EngineFault);
  ChildProcess deaf("sleep 200");
  EXPECT_THROW(deaf.write(text, deadline_in(10ms)), EngineFault);
}

TEST(ChildProcess, BoundsLinesAndOutput) {
  for (const char* command : {"yes", "cat /dev/zero", "sh -c 'yes >&2'"}) {
    ChildProcess child(command, {}, {.line_bytes = 1000, .bytes_between_writes = 100'000});
    EXPECT_EQ(read_until_fault(child).first, EngineFault::kFlood) << command;
  }
}

TEST_F(WatchedChild, TakesItsOwnChildrenWithIt) {
  std::string grandchild;
  {
    ChildProcess child("sh -c 'sleep 200 & echo $!; wait'");
    grandchild = next_line(child);
    ASSERT_EQ(kill(std::stoi(grandchild), 0), 0);
  }
  EXPECT_TRUE(ends_soon(grandchild));
}

TEST_F(WatchedChild, DiesWithTheThreadThatMadeIt) {
  std::optional<ChildProcess> child;
  std::thread([&] { child.emplace("sleep 200"); }).join();
  EXPECT_EQ(read_until_fault(*child).second, "died of signal 9");
}

TEST_F(WatchedChild, InheritsNoDescriptors) {
  const Descriptor inheritable(open("/dev/null", O_RDONLY));
  const ChildProcess sibling("cat");
  ChildProcess child("cat");
  child.write("started\n", kNoDeadline);
  ASSERT_EQ(next_line(child), "started");
  const std::filesystem::directory_iterator open_files("/proc/" + std::to_string(child.pid()) +
                                                       "/fd");
  EXPECT_EQ(std::distance(begin(open_files), end(open_files)), 3);
}

}  // namespace
}  // namespace yomikiri
