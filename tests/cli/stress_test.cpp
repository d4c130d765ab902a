// The real program, under rough treatment.
#include <fmt/core.h>
#include <gtest/gtest.h>

#include <csignal>
#include <thread>

#include "base/io/files.h"
#include "base/os/machine.h"
#include "base/random.h"
#include "client/child_process.h"
#include "support/errors.h"
#include "support/files.h"
#include "support/program.h"
#include "support/random_games.h"

namespace yomikiri::test {
namespace {

using namespace std::chrono_literals;

std::string random_usi_command(Random& random) {
  static const std::vector<std::string> commands = {"go infinite",
                                                    "go ponder btime 50 wtime 50",
                                                    "go btime 20 wtime 20 binc 1 winc 1",
                                                    "go movetime 3",
                                                    "go nodes 500",
                                                    "go depth 2",
                                                    "go mate 3",
                                                    "go nonsense movetime 1",
                                                    "go searchmoves 7g7f nodes 50",
                                                    "stop",
                                                    "stop",
                                                    "ponderhit",
                                                    "isready",
                                                    "usinewgame",
                                                    "usi",
                                                    "gameover win",
                                                    "eval",
                                                    "setoption name Threads value 3",
                                                    "setoption name Threads value 1",
                                                    "setoption name MultiPV value 4",
                                                    "setoption name USI_Hash value 2",
                                                    "setoption name EvalFile value absent.net",
                                                    "setoption name EvalFile value <empty>",
                                                    "setoption name EvalFile value material",
                                                    "position startpos moves 7g7e",
                                                    "\xFF\x01 ?"};
  if (random.below(5) != 0) return commands[random.below(commands.size())];
  return random_game(random.next(), static_cast<int>(random.below(150))).usi_position();
}

// Runs a shell command in which "$0" is the program, and returns all that it prints.
std::string shell_output(const std::string& script) {
  ChildProcess shell(
      fmt::format("sh -c '({}) 2>&1; echo \"exit $?\"' \"{}\"", script, program_path()));
  std::string text;
  for (std::string line; !line.starts_with("exit "); text += line + '\n') {
    line = shell.read_line(deadline_in(60s)).value();
  }
  return text;
}

TEST(Stress, EveryGoGetsExactlyOneAnswer) {
  for (const std::uint64_t seed : {1, 2, 3}) {
    SCOPED_TRACE(seed);
    Random random(seed);
    ChildProcess engine('"' + program_path() + '"');
    engine.write("setoption name USI_Hash value 1\n", kNoDeadline);
    std::string asked;
    std::string answered;
    const auto hear = [&](const std::string& line) {
      if (line.starts_with("bestmove ") || line.starts_with("checkmate ")) answered += line[0];
    };
    for (int i = 0; i < 150; ++i) {
      const std::string command = random_usi_command(random);
      if (command.starts_with("go ")) asked += command.starts_with("go mate") ? 'c' : 'b';
      engine.write(command + '\n', kNoDeadline);
      const Deadline pause = deadline_in(random.below(4) == 0 ? 4ms : 0ms);
      while (const auto line = engine.read_line(pause)) hear(*line);
    }
    engine.write("stop\nlast\n", kNoDeadline);
    for (std::string line; line.find("'last'") == line.npos; hear(line)) {
      line = engine.read_line(deadline_in(60s)).value();
    }
    EXPECT_EQ(answered, asked);
    EXPECT_EQ(engine.stop(60s), "exited with code 0");
  }
}

TEST(Stress, TheEndOfInputStopsAnEndlessSearch) {
  const ProgramResult result = run_program({}, "setoption name USI_Hash value 1\ngo infinite\n");
  EXPECT_EQ(result.exit_code, 0);
  EXPECT_TRUE(mentions(result.out, "bestmove "));
}

TEST(Stress, AClosedPipeEndsItQuietly) {
  EXPECT_EQ(shell_output(R"(yes usi | "$0" | head -c 8; echo)"), "id name \nexit 0\n");
}

TEST(Stress, CtrlCLeavesGamesThatCanBeResumed) {
  const TempDir folder;
  ChildProcess player(
      fmt::format(R"("{}" selfplay --nodes 30 -o "{}")", program_path(), folder.path().string()));
  const auto size = [&] {
    std::error_code absent;
    const auto bytes = std::filesystem::file_size(folder / "1-0001.shard", absent);
    return absent ? 0 : bytes;
  };
  for (const Deadline end = deadline_in(60s); size() < 1000 && Deadline::clock::now() < end;) {
    std::this_thread::sleep_for(5ms);
  }
  kill(static_cast<pid_t>(player.pid()), SIGINT);
  EXPECT_EQ(player.stop(60s), "died of signal 2");
  const auto resumed =
      run_for_json({"selfplay", "--nodes", "30", "-o", folder.path(), "--positions", "1"});
  EXPECT_GT(resumed["positions"], 50);
  EXPECT_EQ(resumed["new_positions"], 0);
}

TEST(Stress, AFullDiskIsNamedAndSparesTheOldFile) {
  const TempDir folder;
  write_file(folder / "board.svg", "old");
  const std::string limited = fmt::format(R"(cd "{}"; ulimit -f 1; "$0" )", folder.path().string());
  EXPECT_TRUE(mentions(shell_output(limited + "show --svg board.svg"),
                       "board.svg': File too large\nexit 2"));
  EXPECT_EQ(read_file(folder / "board.svg", kMebibyte), "old");
  EXPECT_EQ(std::distance(std::filesystem::directory_iterator(folder.path()), {}), 1);
  EXPECT_TRUE(mentions(shell_output(limited + "selfplay --nodes 30 -o games"),
                       "shard': File too large\nexit 2"));
  EXPECT_GE(run_for_json({"selfplay", "--nodes", "30", "-o", folder / "games", "--positions",
                          "300"})["positions"],
            300);
  EXPECT_TRUE(mentions(shell_output(R"("$0" perft 2 >/dev/full)"), "\nexit 2"));
}

TEST(Stress, AMemoryCapShrinksTheTableOrIsReported) {
#if defined(YOMIKIRI_SANITIZED)
  GTEST_SKIP() << "the sanitizers need more address space than any cap leaves";
#endif
  const std::string searched =
      shell_output(R"(ulimit -v 700000; "$0" search --hash 4000 --depth 3 --threads 1)");
  EXPECT_TRUE(mentions(searched, "not enough memory for a hash of 4000 MiB"));
  EXPECT_TRUE(mentions(searched, "exit 0"));
  EXPECT_TRUE(mentions(shell_output(R"(ulimit -v 40000; "$0" search --depth 3)"), "\nexit 2"));
}

TEST(HelpFiles, NameEveryCommandAndFlag) {
  EXPECT_TRUE(mentions(run_program({"manual"}).out, "\n.B \\&\\-\\-lookahead X\n"));
  const TempDir folder;
  write_file(folder / "try", run_program({"completion"}).out + R"sh(
try() { COMP_WORDS=(yomikiri "$@"); COMP_CWORD=$#; _yomikiri; echo "${COMPREPLY[*]}"; }
try se; try perft --div; try perft some)sh");
  EXPECT_EQ(shell_output(fmt::format(R"(bash "{}")", (folder / "try").string())),
            "search selfplay\n--divide\n\nexit 0\n");
}

}  // namespace
}  // namespace yomikiri::test
