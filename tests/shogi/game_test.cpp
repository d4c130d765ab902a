#include "shogi/rules/game.h"

#include <gtest/gtest.h>

#include "shogi/moves/movegen.h"
#include "shogi/rules/handicap.h"
#include "support/errors.h"
#include "support/random_games.h"

namespace yomikiri::test {
namespace {

TEST(Sfen, ComesBackAsItWasWritten) {
  for (const Board& board : scattered_boards(11, 300)) EXPECT_EQ(parse_sfen(to_sfen(board)), board);
}

TEST(Sfen, TakesWhatPeoplePaste) {
  const std::string expected = "4k4/9/9/9/9/9/9/9/4K4 b R2Pg 1";
  for (const char* text :
       {"4k4/9/9/9/9/9/9/9/4K4 b g2PR", " position  sfen 4k4/9/9/9/9/9/9/9/4K4 b R2Pg 1 moves "}) {
    EXPECT_EQ(parse_game(text).sfen(), expected);
  }
  EXPECT_EQ(parse_game("4k4/9/9/9/9/9/9/9/4K4 b PSPpbp 1").sfen(),
            "4k4/9/9/9/9/9/9/9/4K4 b S2Pb2p 1");
  EXPECT_EQ(parse_game("4k4/9/9/9/9/9/9/9/4K4 b 10P8p").sfen(), "4k4/9/9/9/9/9/9/9/4K4 b 10P8p 1");
  EXPECT_EQ(parse_game("startpos moves 7g7f").usi_position(), "position startpos moves 7g7f");
}

TEST(Sfen, NamesWhatIsImpossible) {
  const std::pair<const char*, const char*> cases[] = {
      {"4k4/9/9/9/9/9/9/9/4K4 b 3R 1", "rook"},   {"4k4/9/9/9/P8/9/P8/9/4K4 b - 1", "pawn"},
      {"N3k4/9/9/9/9/9/9/9/4K4 b - 1", "knight"}, {"4k4/4G4/9/9/9/9/9/9/4K4 b - 1", "check"},
      {"4k4/9/9/9/9/9/9/4K4 b - 1", "ranks"},     {"startpos moves 7g7f 7f7e", "7f7e"}};
  for (const auto& [text, cause] : cases) {
    const char* sfen = text;
    EXPECT_TRUE(refuses([&] { parse_game(sfen); }, cause)) << text;
  }
}

TEST(Game, EndsOnTheFourthOccurrence) {
  Game game;
  for (int round = 0; round < 3; ++round) {
    EXPECT_EQ(to_string(game.result()), "ongoing");
    game.play_usi("2h3h 8b7b 3h2h 7b8b");
  }
  EXPECT_EQ(to_string(game.result()), "draw:repetition");
}

TEST(Game, IsLostByPerpetualCheckThoughTheCheckedSideMovesLast) {
  Game game = parse_game("8k/9/9/9/7R1/9/9/9/K8 b - 1");
  for (int round = 0; round < 3; ++round) {
    EXPECT_EQ(to_string(game.result()), "ongoing");
    game.play_usi("2e1e 1a2a 1e2e 2a1a");
  }
  EXPECT_EQ(to_string(game.result()), "white-wins:perpetual-check");
}

TEST(Game, EndsByTheAgreedRules) {
  const Game tried = parse_game("9/4K4/9/9/9/9/9/9/k8 b - 1 moves 5b5a");
  EXPECT_EQ(to_string(tried.result()), "ongoing");
  EXPECT_EQ(to_string(tried.result({EnteringKingRule::kTry})), "black-wins:try");
  EXPECT_EQ(to_string(tried.result({.max_moves = 2})), "ongoing");
  EXPECT_EQ(to_string(tried.result({.max_moves = 1})), "draw:move-limit");
  const Game mated = parse_game("4k4/9/4P4/9/9/9/9/9/4K4 b G 1 moves G*5b");
  EXPECT_EQ(to_string(mated.result({.max_moves = 1})), "black-wins:no-legal-move");
}

TEST(Game, JudgesADeclaration) {
  const Game game = parse_game("RRBBKGGGG/SSSS5/9/9/9/9/9/9/4k4 b - 1");
  EXPECT_EQ(to_string(game.result_of_declaring(EnteringKingRule::kPoints27)),
            "black-wins:declaration");
  EXPECT_EQ(to_string(game.result_of_declaring(EnteringKingRule::kPoints24)), "draw:declaration");
  EXPECT_EQ(to_string(game.result_of_declaring(EnteringKingRule::kNone)),
            "white-wins:false-declaration");
}

TEST(Handicaps, AreValidAndBeginWithWhite) {
  for (const Handicap& handicap : handicaps()) {
    const Board board = parse_sfen(to_sfen(handicap.board()));
    EXPECT_EQ(board.side(), board.occupied().count() == 40 ? kBlack : kWhite);
    EXPECT_EQ(find_handicap(handicap.japanese), &handicap);
  }
}

}  // namespace
}  // namespace yomikiri::test
