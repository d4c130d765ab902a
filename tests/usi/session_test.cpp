#include "usi/session.h"

#include <gtest/gtest.h>

#include <set>

#include "gui.h"
#include "shogi/moves/legal_move.h"
#include "support/errors.h"

namespace yomikiri::test {
namespace {

constexpr const char* kMateInOne = "position sfen 4k4/9/4P4/9/9/9/9/9/4K4 b G 1";
constexpr const char* kMated = "position sfen 4k4/9/9/9/9/9/4p4/4g4/4K4 b - 1";

bool opens_legally(const std::string& output) {
  return static_cast<bool>(parse_legal_move(Game().board(), best_move(output)));
}

TEST(Usi, IntroducesItselfWithoutLoadingAnything) {
  const std::string text = Gui().ask("setoption name EvalFile value absent.bin\nusi", "usiok");
  EXPECT_TRUE(text.starts_with("id name Yomikiri "));
  EXPECT_TRUE(text.ends_with("\nusiok\n"));
  EXPECT_EQ(count_lines(text, "id author "), 1);
  EXPECT_EQ(count_lines(text, "info"), 0);
}

TEST(Usi, PlaysGameAfterGame) {
  Gui gui;
  for (int round = 0; round < 2; ++round) {
    gui.ask("isready", "readyok");
    gui.send("usinewgame");
    Game game;
    for (int ply = 0; ply < 6; ++ply) {
      const std::string text = gui.ask(game.usi_position() + "\ngo btime 0 wtime 0 byoyomi 20");
      EXPECT_EQ(last_field(text, "pv"), best_move(text));
      game.play_usi(best_move(text));
    }
    EXPECT_EQ(gui.settle("gameover draw"), "");
  }
}

TEST(Usi, ANewGameForgetsTheLastOne) {
  Gui gui;
  const std::string nodes = last_field(gui.ask("go depth 6"), "nodes");
  EXPECT_NE(last_field(gui.ask("go depth 6"), "nodes"), nodes);
  EXPECT_EQ(last_field(gui.ask("usinewgame\ngo depth 6"), "nodes"), nodes);
  EXPECT_EQ(last_field(gui.ask("gameover win\nisready\ngo depth 6"), "nodes"), nodes);
}

TEST(Usi, EachImprovingOptionGivesASearchOfItsOwn) {
  const auto nodes_with = [](const std::string& option) {
    return last_field(Gui().ask("setoption name " + option + "\ngo depth 14"), "nodes");
  };
  std::set<std::string> seen = {nodes_with("Improving value boolean")};
  EXPECT_TRUE(seen.contains(nodes_with("ImprovingLMR value true")));
  for (const char* option :
       {"Improving value off", "Improving value dynamic", "ImprovingLMR value false",
        "ImprovingRFP value false", "ImprovingNMP value false", "ImprovingLMP value false",
        "ImprovingReversed value true", "Improving value placebo", "PlaceboLMR value true"}) {
    EXPECT_TRUE(seen.insert(nodes_with(option)).second) << option;
  }
}

TEST(Usi, PonderingOnAMateWaitsForPonderhit) {
  Gui gui;
  gui.send(std::string(kMateInOne) + "\ngo ponder btime 0 wtime 0 byoyomi 200");
  EXPECT_EQ(count_lines(gui.listen(), "bestmove"), 0);
  const std::string text = gui.ask("ponderhit");
  EXPECT_EQ(best_move(text), "G*5b");
  EXPECT_EQ(last_field(text, "mate"), "1");
  EXPECT_EQ(gui.hang_up(), "");
}

TEST(Usi, EarlyPonderTakesItsClockFromPonderhit) {
  EXPECT_TRUE(opens_legally(Gui().ask("go ponder\nponderhit btime 0 wtime 0 byoyomi 50")));
}

TEST(Usi, StopAndGameoverInOneWriteGiveOneBestmove) {
  Gui gui;
  for (int round = 0; round < 30; ++round) {
    const std::string text = gui.ask(
        "position startpos\ngo ponder btime 0 wtime 0 byoyomi 100\nstop\ngameover lose\nisready",
        "readyok");
    ASSERT_EQ(count_lines(text, "bestmove"), 1);
  }
  EXPECT_EQ(gui.settle("stop\nponderhit"), "");
  EXPECT_EQ(gui.hang_up(), "");
}

// Misread, these clocks would give many seconds. bench/search_speed.py checks the exact times.
TEST(Usi, SpendsTheMoversOwnTime) {
  for (const char* commands : {"go btime 300 wtime 6000000 byoyomi 0",
                               "position startpos moves 7g7f\ngo btime 6000000 wtime 300 byoyomi 0",
                               "go btime -1500 wtime -1500 binc 2000 winc 2000",
                               "go btime -59500 wtime -59500 binc 60000 winc 60000"}) {
    EXPECT_LT(std::stoi(last_field(Gui().ask(commands), "time")), 10000) << commands;
  }
}

TEST(Usi, ResignsWhenMatedWithoutAMateScore) {
  const std::string text = Gui().ask(std::string(kMated) + "\ngo btime 0 wtime 0 byoyomi 100");
  EXPECT_EQ(best_move(text), "resign");
  EXPECT_EQ(last_field(text, "mate"), "");
}

TEST(Usi, AnalysisAnswersOnlyAfterStop) {
  for (const char* position : {kMateInOne, kMated}) {
    Gui gui;
    EXPECT_EQ(count_lines(gui.ask(std::string(position) + "\ngo infinite\nisready", "readyok") +
                              gui.settle("ponderhit") + gui.listen(),
                          "bestmove"),
              0);
    EXPECT_EQ(count_lines(gui.settle("stop\nstop"), "bestmove"), 1);
  }
}

TEST(Usi, DeclaresUnderTheChosenRule) {
  const auto answer = [](const std::string& rule, const std::string& hands) {
    return best_move(Gui().ask("setoption name EnteringKingRule value " + rule +
                               "\nposition sfen RBGGSS3/4K4/PPPP5/9/9/9/9/9/4k4 b " + hands +
                               " 1\ngo depth 1"));
  };
  EXPECT_EQ(answer("CSARule27", "10Prb2g2s4n4l4p"), "win");
  EXPECT_NE(answer("CSARule24", "10Prb2g2s4n4l4p"), "win");
  EXPECT_NE(answer("CSARule27", "9Prb2g2s4n4l5p"), "win");
}

TEST(Usi, OptionsTakeEffectWithoutIsready) {
  Gui gui;
  EXPECT_EQ(last_field(gui.ask("isready\ngo depth 2"), "multipv"), "");
  EXPECT_EQ(last_field(gui.ask("setoption name MultiPV value 3\ngo depth 2"), "multipv"), "3");
  EXPECT_EQ(last_field(gui.ask("setoption name DepthLimit value 3\ngo depth 9"), "depth"), "3");
  EXPECT_EQ(count_lines(gui.ask("setoption name PvInterval value 999999\ngo"), "info depth"), 3);
  const std::string text =
      gui.ask("setoption name DepthLimit value 0\nsetoption name NodesLimit value 3000\ngo");
  EXPECT_NEAR(std::stoi(last_field(text, "nodes")), 3000, 1500);
}

TEST(Usi, SearchesOnlyTheMovesAskedFor) {
  EXPECT_EQ(best_move(Gui().ask("go searchmoves 1i1h 7g7e depth 3")), "1i1h");
}

TEST(Usi, GoMateGetsOneCheckmateLineAndNoBestmove) {
  Gui gui;
  const auto answer = [&](const std::string& sfen, const std::string& go) {
    const std::string text = gui.settle("position sfen " + sfen + "\n" + go);
    EXPECT_EQ(count_lines(text, "checkmate"), 1) << text;
    EXPECT_EQ(count_lines(text, "bestmove"), 0) << text;
    return last_field(text, "checkmate");
  };
  EXPECT_EQ(answer("lkp6/p8/9/B1N6/9/9/9/9/9 b Lp 1", "go mate infinite"), "L*8b");
  EXPECT_EQ(answer("kn7/9/1G7/9/9/9/9/9/9 b P 1", "go mate 60000"), "nomate");
  EXPECT_EQ(answer("4k4/9/4P4/9/9/9/9/9/r3K4 b G 1", "go mate 60000"), "nomate");
  EXPECT_EQ(answer("nonsense", "go mate 1000"), "timeout");
  // Shogi Zuko, number 100.
  const std::string hard =
      "g3p3+r/3lPG3/1s4ppp/1l1B4P/L2b1kPl1/3+p3+R+p/3+p2+s1S/+NP+p1gS3/1g+p2P3 b 4P3n 1";
  EXPECT_EQ(answer(hard, "go mate 0"), "timeout");
  EXPECT_EQ(answer(hard, "go mate infinite\nstop"), "timeout");
}

TEST(Usi, CountsMoves) {
  Gui gui;
  const std::string text = gui.ask("go perft 2", "Nodes searched");
  EXPECT_TRUE(mentions(text, "\n7g7f: 30\n"));
  EXPECT_TRUE(text.ends_with("\nNodes searched: 900\n"));
  EXPECT_EQ(last_field(gui.ask("go perft 1", "Nodes"), "searched:"), "30");
  EXPECT_EQ(last_field(gui.ask(std::string(kMated) + "\ngo perft 3", "Nodes"), "searched:"), "0");
  for (const std::string depth : {"", "0", "-1", "x", "1000"}) {
    EXPECT_TRUE(mentions(gui.settle("go perft " + depth), "info string error: go perft"));
  }
  EXPECT_TRUE(mentions(gui.settle("position startpos\ngo perft 11\nstop"), "stopped"));
  gui.send("go perft 4\nquit");
  EXPECT_EQ(last_field(gui.hang_up(), "searched:"), "719731");
}

TEST(Usi, NonsenseGetsOneInfoString) {
  Gui gui;
  for (const std::string& line : std::vector<std::string>{
           "hello", "\x01\xff", "position", "position sfen", "position sfen 9/9 b -",
           "position startpos moves 7g7e", "setoption", "setoption name Colour value red",
           "setoption name Threads value 0", "setoption name Threads",
           "position startpos" + std::string(usi::kMaxLineBytes, ' ')}) {
    const std::string text = gui.settle(line);
    EXPECT_TRUE(text.starts_with("info string error: ")) << text;
    EXPECT_EQ(split_lines(text).size(), 1U) << text;
  }
  EXPECT_EQ(gui.settle("\n \t"), "");
  EXPECT_EQ(best_move(gui.ask("go depth 1")), "resign") << "the last position was refused";
  gui.send("\xEF\xBB\xBF  position\tstartpos  moves ");
  for (const char* go :
       {"go depth x", "go depth", "go quickly", "go depth -3", "go nodes 0", "go movetime 0",
        "go nodes 99999999999999999999999", "go btime -9223372036854775808 binc -5",
        "go btime 9223372036854775807 binc 9223372036854775807 depth 1"}) {
    EXPECT_TRUE(opens_legally(gui.ask(go))) << go;
  }
}

TEST(Usi, AScriptGetsEverySearchInFull) {
  Gui gui;
  gui.send("go depth 7\nusinewgame\nposition startpos moves 7g7f\ngo depth 6\ngo depth 5");
  for (const char* depth : {"7", "6"}) EXPECT_EQ(last_field(gui.ask(""), "depth"), depth);
  EXPECT_EQ(last_field(gui.hang_up(), "depth"), "5");
}

TEST(Usi, NothingEndlessOutlivesTheInput) {
  for (const char* commands : {"go infinite", "go", "go ponder byoyomi 10", "go ponder\nponderhit",
                               "go depth 100\nquit", "go depth 100\nusinewgame\nstop"}) {
    Gui gui;
    gui.send(commands);
    EXPECT_EQ(count_lines(gui.hang_up(), "bestmove"), 1) << commands;
  }
  EXPECT_EQ(count_lines(Gui().settle("go infinite\ngo depth 100\ngo depth 100\nstop"), "bestmove"),
            3);
}

}  // namespace
}  // namespace yomikiri::test
