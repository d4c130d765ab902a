#include <gtest/gtest.h>

#include <set>

#include "base/io/files.h"
#include "gui.h"
#include "support/errors.h"
#include "support/files.h"

namespace yomikiri::test {
namespace {

// A K-P 1x2-1-1 network whose output is always `output`.
std::string constant_network(std::int32_t output) {
  const std::string description = "[1710->1x2][1<-1][1<-1][1<-2]";
  const auto bytes = [](std::uint32_t number) {
    return std::string(reinterpret_cast<const char*>(&number), sizeof number);
  };
  return bytes(0x7AF32F16) + bytes(0) + bytes(description.size()) + description +
         std::string(4 + 2 * 1711 + 4 + 2 * 36, '\0') + bytes(output) + std::string(32, '\0');
}

class UsiFiles : public testing::Test {
 protected:
  void put(const std::string& name, const std::string& content) const {
    std::filesystem::create_directories((home_ / name).parent_path());
    write_file(home_ / name, content);
  }
  void put_book(const std::string& name, const std::string& moves) const {
    put(name, "sfen " + std::string(kStartSfen) + "\n" + moves + "\n");
  }
  std::string value_after(const std::string& commands) {
    return last_field(gui_.settle(commands + "\neval"), "eval");
  }

  TempDir home_;
  Gui gui_{home_.path()};
};

TEST_F(UsiFiles, FindsTheNetworkThatTheOptionsName) {
  EXPECT_TRUE(mentions(gui_.settle("isready"), "built-in, as there is no 'eval/nn.bin'"));
  const std::string built_in = value_after("");
  put("eval/nn.bin", constant_network(1600));
  put("my nets/nn.bin", constant_network(3200));
  put("my nets/other.bin", constant_network(4800));
  EXPECT_TRUE(mentions(gui_.settle("isready"), "K-P 1x2-1-1 from"));
  EXPECT_EQ(gui_.settle("isready"), "readyok\n");
  EXPECT_EQ(value_after(""), "100");
  EXPECT_EQ(value_after("setoption name EvalDir value my nets"), "200");
  EXPECT_EQ(value_after("setoption name EvalFile value my nets/other.bin"), "300");
  EXPECT_EQ(value_after("setoption name FV_SCALE value 24"), "200");
  EXPECT_EQ(last_field(gui_.ask("go depth 1"), "cp"), "-222");
  EXPECT_EQ(value_after("setoption name EvalFile value \nsetoption name EvalDir value <empty>"),
            built_in);
}

TEST_F(UsiFiles, SaysWhichScaleItTakes) {
  put("eval/nn.bin", constant_network(4800));
  put("tuned/nn.bin", constant_network(4800));
  put("tuned/eval_options.txt", "FV_SCALE 24\n");
  EXPECT_TRUE(mentions(gui_.settle("isready"), "FV_SCALE 16 is assumed"));
  EXPECT_EQ(value_after("setoption name FV_SCALE value 48"), "100");
  EXPECT_TRUE(mentions(gui_.settle("setoption name EvalDir value tuned\nisready"),
                       "FV_SCALE 24, from eval_options.txt"));
  EXPECT_EQ(value_after(""), "200");
  EXPECT_EQ(last_field(gui_.ask("go depth 1"), "cp"), "-222");
}

TEST_F(UsiFiles, NeverPlaysOnWithAnotherEvaluation) {
  put("cut.bin", constant_network(0).substr(0, 999));
  EXPECT_TRUE(mentions(gui_.ask("setoption name EvalDir value typo\nisready", "readyok"),
                       "error: cannot read 'typo/nn.bin'"));
  gui_.send("setoption name EvalFile value cut.bin");
  EXPECT_TRUE(mentions(gui_.ask("isready", "readyok"), "cut.bin': it is truncated"));
  const std::string text = gui_.settle("go ponder byoyomi 10");
  EXPECT_TRUE(mentions(text, "cut.bin': it is truncated"));
  EXPECT_EQ(best_move(text), "");
  EXPECT_EQ(gui_.settle("stop"), "bestmove resign\n");
  put("cut.bin", constant_network(0));
  EXPECT_NE(best_move(gui_.ask("go depth 1")), "resign");
}

TEST_F(UsiFiles, PlaysFromTheBook) {
  put_book("book/standard_book.db", "1i1h 9a9b 45 30 1");
  put_book("shelf/mine.db", "9i9h");
  EXPECT_TRUE(gui_.ask("go depth 1").ends_with(" pv 1i1h 9a9b\nbestmove 1i1h ponder 9a9b\n"));
  EXPECT_EQ(best_move(gui_.ask("go depth 1 searchmoves 7g7f")), "7g7f");
  EXPECT_EQ(count_lines(gui_.ask("go infinite\nstop"), "info string book move"), 0);
  gui_.send("setoption name BookDir value shelf\nsetoption name BookFile value mine.db");
  EXPECT_EQ(best_move(gui_.ask("go depth 1")), "9i9h");
  EXPECT_EQ(best_move(gui_.ask("setoption name BookOnTheFly value true\ngo depth 1")), "9i9h");
  EXPECT_NE(best_move(gui_.ask("setoption name USI_OwnBook value false\ngo depth 1")), "9i9h");
}

TEST_F(UsiFiles, WeighsBookMovesByTheirCountIfAsked) {
  put_book("book/standard_book.db", "1i1h none 0 30 9\n9i9h none 0 30 0");
  const auto moves_played = [&] {
    std::set<std::string> moves;
    for (int i = 0; i < 20; ++i)
      moves.emplace(best_move(gui_.ask("position startpos\ngo depth 1")));
    return moves.size();
  };
  gui_.send("setoption name RandomSeed value 1");
  EXPECT_EQ(moves_played(), 2U);
  gui_.send("setoption name ConsiderBookMoveCount value true");
  EXPECT_EQ(moves_played(), 1U);
}

TEST_F(UsiFiles, ABookHitWaitsWhilePondering) {
  put_book("book/standard_book.db", "1i1h");
  for (const char* release : {"ponderhit", "stop", "gameover win"}) {
    EXPECT_EQ(best_move(gui_.settle("go ponder btime 0 wtime 0 byoyomi 200")), "");
    EXPECT_EQ(best_move(gui_.settle(release)), "1i1h");
    EXPECT_EQ(gui_.settle("ponderhit\nstop"), "");
  }
}

TEST_F(UsiFiles, SaysWhyTheBookIsNotUsed) {
  EXPECT_EQ(count_lines(gui_.settle("isready"), "info string error"), 0);
  EXPECT_EQ(gui_.settle("setoption name BookFile value no_book\nisready"), "readyok\n");
  EXPECT_TRUE(mentions(gui_.settle("setoption name BookFile value a.db\nisready"),
                       "cannot read the book 'book/a.db'"));
  put_book("book/a.db", "1i1h none 0 3 1");
  const std::string text = gui_.ask("isready\ngo depth 1");
  EXPECT_TRUE(mentions(text, "below BookDepthLimit"));
  EXPECT_NO_THROW(Game().play_usi(best_move(text)));
}

}  // namespace
}  // namespace yomikiri::test
