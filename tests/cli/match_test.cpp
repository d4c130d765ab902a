#include <gtest/gtest.h>

#include <csignal>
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

TEST(MatchCommand, RanksATournamentAndResumesOneJoinedFromMatches) {
  const TempDir folder;
  mock_engine(folder / "e", kResign);
  const ProgramResult result = run_in_shell(
      folder.path(),
      "set -e; a='random name=a'; b='/bin/sh arg=e dir=. name=b depth=1'; c='random name=c';"
      "play() { $Y match --games 4 --max-moves 6 \"$@\"; };"
      "play --engine \"$a\" --engine \"$b\" --journal ab >/dev/null;"
      "play --engine \"$c\" --engine \"$a\" --journal ca >/dev/null;"
      "$Y match-report ab ca -o all >/dev/null;"
      "play --engine \"$a\" --engine \"$b\" --engine \"$c\" --journal all --save games --progress");
  EXPECT_EQ(result.exit_code, 0) << result.err;
  EXPECT_EQ(occurrences(result.err, " against "), 4);
  EXPECT_TRUE(mentions(result.out, "   3  0/4  0/4    -  'b'"));
  EXPECT_TRUE(std::filesystem::exists(folder / "games/game-2v3-000003.kifu"));
  const nlohmann::json report = run_for_json({"match-report", folder / "all"});
  EXPECT_EQ(report.at("games"), 12);
  EXPECT_EQ(report.at("pairings").size(), 3U);
  EXPECT_EQ(report.at("standings").at(0).at("points"), 6);
  EXPECT_EQ(report.at("standings").at(0).at("elo"), 0);
  EXPECT_TRUE(report.at("standings").at(2).at("elo").is_null());
  EXPECT_LT(report.at("standings").at(2).at("elo_high"), 0);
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

TEST(MatchCommand, StopsAtAnEnginesErrorBeforeAnyGame) {
  const TempDir folder;
  const std::string engine = " --engine 'self nodes=100 option.EvalFile=missing.bin'";
  for (const std::string& command : {"match --engine random --journal j" + engine,
                                     "spsa --tune MultiPV" + engine, "openings" + engine}) {
    const ProgramResult result = run_in_shell(folder.path(), "$Y " + command);
    EXPECT_EQ(result.exit_code, 2);
    EXPECT_TRUE(mentions(result.err, "error: cannot read 'missing.bin'"));
    EXPECT_TRUE(std::filesystem::is_empty(folder.path()));
  }
}

// A program of its own, which resigns at once.
void put_engine(const std::filesystem::path& path, const std::string& name,
                const std::string& on_ready = ":", const std::string& on_go = ":") {
  make_folder(path.parent_path());
  write_file(
      path,
      "#!/bin/sh\nwhile read -r line; do case $line in\n"
      "usi) echo \"id name " +
          name +
          "\"\n"
          "  echo 'option name Style type combo default Calm var Calm var Wild'; echo usiok;;\n"
          "*Style*) style=${line##* };;\n"
          "isready) " +
          on_ready +
          "; echo readyok;;\n"
          "go*) " +
          on_go + "; echo bestmove resign;;\nesac; done\n");
  permissions(path, std::filesystem::perms::owner_all);
}

ProgramResult two_games(const TempDir& folder, const std::string& engine) {
  return run_in_shell(folder.path(),
                      "PATH=$PWD/bin:$PATH $Y match --games 2 --each depth=1 "
                      "--save games --engine random --engine '" +
                          engine + "'");
}

TEST(MatchCommand, FindsAnEngineInItsFolderAndStartsItThere) {
  const TempDir folder;
  put_engine(folder / "bin/mine", "new");
  put_engine(folder / "old/mine", "old in ${PWD##*/}");
  EXPECT_TRUE(mentions(two_games(folder, "mine").out, "'new'"));
  EXPECT_TRUE(mentions(two_games(folder, "mine dir=old").out, "'old in old'"));
  EXPECT_TRUE(mentions(two_games(folder, "old/mine").out, "'old in old'"));
  EXPECT_TRUE(mentions(two_games(folder, "old/mine dir=bin").out, "'old in bin'"));
}

TEST(MatchCommand, PassesOnWhatAnEngineComplainsOf) {
  const TempDir folder;
  put_engine(folder / "e", "e", "echo info string Error! no book for $style",
             "echo info string error: no memory");
  const ProgramResult result = two_games(folder, "./e option.Style=wILD");
  EXPECT_EQ(occurrences(result.err, "reports 'Error! no book for Wild'"), 1) << result.err;
  EXPECT_TRUE(mentions(result.out, "Faults         2 crash"));
}

TEST(MatchCommand, DecodesAnEnginesName) {
  const TempDir folder;
  put_engine(folder / "e", "\x90\x85\x8F\xA0 5");
  EXPECT_TRUE(mentions(two_games(folder, "./e").out, "'水匠 5'"));
  EXPECT_TRUE(mentions(
      run_program({"convert", folder / "games/game-000000.kifu", "--to", "csa"}).out, "N-水匠 5"));
}

TEST(MatchCommand, LeavesEveryGamesRecord) {
  const TempDir folder;
  const auto records_after = [&](const std::string& line) {
    const std::string match =
        "m() { $Y match --engine random --engine random --max-moves 4 --games 60 \"$@\"; }; ";
    EXPECT_EQ(run_in_shell(folder.path(), match + line).exit_code, 0);
    return std::distance(std::filesystem::directory_iterator(folder / "games"), {});
  };
  EXPECT_EQ(
      records_after("m --journal j --save games; rm games/*7.kifu; m --journal j --save games"),
      60);
  EXPECT_EQ(records_after("rm games/*; m --save games & m --save games; wait $!"), 120);
}

TEST(MatchCommand, CtrlCLeavesWhatWasDone) {
  const TempDir folder;
  // In its third game it interrupts the match, and never answers.
  put_engine(folder / "e", "e", ":",
             "n=$((n + 1)); [ $n != 3 ] || { kill -TERM $PPID; read -r _; }");
  const ProgramResult match = run_in_shell(
      folder.path(), "$Y match --engine './e depth=1' --engine random --json; echo $? >&2");
  EXPECT_EQ(nlohmann::json::parse(match.out).at("games"), 2);
  EXPECT_TRUE(mentions(match.err, "143"));

  ChildProcess maker("/bin/sh -c 'exec \"$0\" \"$@\" 2>&1' '" + program_path() +
                     "' openings --engine 'self depth=1 option.USI_Hash=1' --plies 6 --count 99999 "
                     "--progress -o '" +
                     (folder / "lines").string() + "'");
  maker.read_line(kNoDeadline);
  kill(static_cast<pid_t>(maker.pid()), SIGINT);
  EXPECT_EQ(maker.stop(std::chrono::seconds(60)), "died of signal 2");
  EXPECT_TRUE(text_of(folder / "lines").starts_with("startpos moves "));
}

TEST(MatchCommand, WithFaultsPromotesNothing) {
  const TempDir folder;
  const std::string generation =
      "$Y generation . --positions 300 --nodes 20 --epochs 1 --games 2 --match-nodes 20 --threads "
      "1";
  // As if it had been killed after a match that the candidate won by two crashes.
  const ProgramResult result = run_in_shell(folder.path(), generation + R"(
rm -f lineage.md best.net
sed -i -e '2s/"result":"[^"]*"/"result":"black-wins"/' -e '3s/"result":"[^"]*"/"result":"white-wins"/' \
  -e 's/"ending":"[^"]*"/"ending":"crash"/' work/1/match-*.jsonl
)" + generation);
  EXPECT_EQ(result.exit_code, 2);
  EXPECT_TRUE(mentions(result.err, "2 of its 2 games were lost by a fault"));
  EXPECT_FALSE(std::filesystem::exists(folder / "best.net"));
  EXPECT_EQ(run_in_shell(folder.path(), generation).exit_code, 0);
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
