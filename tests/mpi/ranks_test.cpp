#include <gtest/gtest.h>

#include <csignal>
#include <nlohmann/json.hpp>

#include "base/io/files.h"
#include "base/text.h"
#include "client/child_process.h"
#include "support/files.h"
#include "support/program.h"

namespace yomikiri::test {
namespace {

// Two ranks that talk over loopback. Each adds its process number to `folder`/pids.
std::string on_two_ranks(const TempDir& folder, const std::string& arguments) {
  write_file(folder / "rank", "echo $$ >> \"${0%/*}/pids\"\nexec \"$@\"\n");
  return "mpirun --allow-run-as-root --oversubscribe -n 2 --mca pml ob1 --mca btl self,tcp "
         "--mca btl_tcp_if_include lo --mca oob_tcp_if_include lo /bin/sh '" +
         (folder / "rank").string() + "' '" + program_path() + "-mpi' " + arguments +
         " --checkpoint '" + (folder / "run").string() + "'";
}

std::string journal_so_far(const TempDir& folder) {
  const std::filesystem::path path = folder / "run/journal.tsv";
  return std::filesystem::exists(path) ? read_file(path, 1 << 26) : "";
}

TEST(Ranks, AreKilledAndResume) {
  const TempDir folder;
  const std::string command = on_two_ranks(folder, "perft 7 --hash 0 --nodes-only --json");
  ChildProcess first(command);
  while (journal_so_far(folder).find("\n7\t20\t") == std::string::npos) {
    ASSERT_FALSE(first.read_line(deadline_in(std::chrono::milliseconds(10))));
  }
  const std::string pids = read_file(folder / "pids", 100);
  for (const std::string_view pid : split_words(pids)) kill(std::stoi(std::string(pid)), SIGKILL);
  first.stop(std::chrono::seconds(30));
  EXPECT_EQ(run_program({"perft-merge", folder / "run"}).exit_code, 2);
  const std::string kept = journal_so_far(folder);

  ChildProcess second(command);
  const auto json = nlohmann::json::parse(second.read_line(kNoDeadline).value_or(""));
  EXPECT_EQ(json.at("rows").at(6).at("nodes"), 15'086'269'607);
  EXPECT_EQ(second.stop(std::chrono::seconds(30)), "exited with code 0");
  EXPECT_TRUE(journal_so_far(folder).starts_with(kept.substr(0, kept.rfind('\n'))));
  EXPECT_EQ(run_for_json({"perft-merge", folder / "run"}).at("rows"), json.at("rows"));
}

TEST(Ranks, AllLeaveWhenTheCheckpointIsAnothers) {
  const TempDir folder;
  run_for_json({"perft", "2", "--checkpoint", folder / "run"});
  EXPECT_EQ(ChildProcess(on_two_ranks(folder, "perft 3")).stop(std::chrono::seconds(60)),
            "exited with code 2");
}

}  // namespace
}  // namespace yomikiri::test
