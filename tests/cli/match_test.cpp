#include <gtest/gtest.h>

#include <nlohmann/json.hpp>

#include "client/child_process.h"
#include "match/mock_players.h"
#include "support/errors.h"
#include "support/program.h"

namespace yomikiri::test {
namespace {

TEST(MatchCommand, ResumesAfterAKillAndKeepsOutASecondProcess) {
  const TempDir folder;
  // Stalls in its third game for as long as the file "stall" is there.
  const std::string engine =
      mock_engine(folder / "e",
                  "n=$((n + 1)); if [ $n = 3 ] && [ -e stall ]; then read -r _; fi; " + kResign) +
      " depth=1 'dir=" + folder.path().string() + "'";
  std::vector<std::string> arguments = {
      "match",    "--engine",  std::string(engine).insert(8, "arg="),
      "--engine", "random",    "--games",
      "6",        "--journal", folder / "j"};
  write_file(folder / "stall", "");
  std::string command = "/bin/sh -c 'exec \"$0\" \"$@\" --progress 2>&1' '" + program_path() + "'";
  for (const std::string& argument : arguments) command += " \"" + argument + '"';
  ChildProcess running(command);
  std::string line;
  while (line.find("Game 1:") == std::string::npos) {
    line = running.read_line(kNoDeadline).value_or("");
  }
  EXPECT_TRUE(mentions(line, "+0 =0 -2  Elo -inf"));

  const ProgramResult second = run_program(arguments);
  EXPECT_EQ(second.exit_code, 2);
  EXPECT_TRUE(mentions(second.err, "in use by another process"));
  EXPECT_EQ(run_for_json({"match-report", folder / "j"}).at("games"), 2);

  EXPECT_EQ(running.stop(std::chrono::milliseconds(0)), "had to be killed");
  std::filesystem::remove(folder / "stall");
  const nlohmann::json resumed = run_for_json(arguments);
  EXPECT_EQ(resumed.at("losses"), 6);
  EXPECT_EQ(resumed.at("pentanomial").at(0), 3);
  EXPECT_TRUE(resumed.at("elo").is_null());
  EXPECT_EQ(resumed.at("engines").at(0).at("name"), "Mock 1.0");
  EXPECT_EQ(run_for_json({"match-report", folder / "j"}), resumed);
  EXPECT_EQ(occurrences(text_of(folder / "j"), "\n"), 7);
}

TEST(MatchCommand, MergesIntoANewJournalOnly) {
  const TempDir folder;
  for (const std::string part : {"1", "2"}) {
    run_for_json({"match", "--engine", "random", "--engine", "random", "--games", "8",
                  "--max-moves", "10", "--shard", part + "/2", "--journal", folder / part});
  }
  const ProgramResult merged =
      run_program({"match-report", folder / "1", folder / "2", folder / "2", "-o", folder / "all"});
  EXPECT_TRUE(mentions(merged.out, "8: +0 =8 -0"));
  EXPECT_TRUE(mentions(merged.out, "counted once: 4"));
  const nlohmann::json whole = run_for_json({"match-report", folder / "all", "--sprt", "0,5"});
  EXPECT_EQ(whole.at("endings").at("move-limit"), 8);
  EXPECT_EQ(whole.at("sprt").at("verdict"), "undecided");
  EXPECT_EQ(run_program({"match-report", folder / "1", "-o", folder / "2"}).exit_code, 2);
}

TEST(MatchCommand, RefusesBadUsage) {
  for (const auto& [arguments, cause] :
       std::vector<std::pair<std::vector<std::string>, std::string>>{
           {{"match", "--engine", "random"}, "--engine twice"},
           {{"match", "--engine", "random", "--engine", "random", "--games", "3"}, "even"},
           {{"match", "--engine", "./absent depth=1", "--engine", "random"}, "cannot start"},
           {{"match-report"}, "name a journal"},
           {{"openings", "--engine", "random"}, "need an engine"},
           {{"spsa", "--engine", "random", "--tune", "x"}, "tuning build"}}) {
    const ProgramResult result = run_program(arguments);
    EXPECT_EQ(result.exit_code, 2);
    EXPECT_TRUE(mentions(result.err, cause));
  }
}

}  // namespace
}  // namespace yomikiri::test
