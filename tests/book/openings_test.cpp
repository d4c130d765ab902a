#include "book/openings.h"

#include <gtest/gtest.h>

#include <set>

#include "base/text.h"
#include "shogi/moves/movegen.h"
#include "shogi/rules/handicap.h"
#include "shogi/text/names.h"
#include "support/random_games.h"

namespace yomikiri {
namespace {

// The other side shuffles a gold.
Game played_out(std::string_view opening, Color color, std::uint64_t seed = 1) {
  Random random(seed);
  Game game;
  for (;;) {
    if (game.board().side() == color) {
      const std::vector<Move> moves = planned_moves(game, opening, random);
      if (moves.empty()) return game;
      game.play(moves.front());
    } else {
      const bool goes_up = game.plies() % 4 < 2;
      game.play_usi(color == kBlack ? (goes_up ? "4a4b" : "4b4a") : (goes_up ? "6i6h" : "6h6i"));
    }
  }
}

std::string planned(std::string_view opening, std::string_view position) {
  Random random(1);
  return to_usi(planned_moves(parse_game(position), opening, random));
}

TEST(Openings, EveryStrategyIsPlayedToItsEndByEitherSide) {
  for (const Strategy& strategy : strategies()) {
    const Game black = played_out(strategy.id, kBlack);
    const Game white = played_out(strategy.id, kWhite);
    EXPECT_EQ(black.plies() / 2, std::ssize(split_words(strategy.moves))) << strategy.id;
    EXPECT_EQ(white.plies(), black.plies() + 1) << strategy.id;
    EXPECT_EQ(white.board().king(kWhite), rotated(black.board().king(kBlack))) << strategy.id;
    const int king_file = file_of(black.board().king(kBlack)) + 1;
    EXPECT_TRUE(strategy.rook == Strategy::kRanging ? king_file <= 2 : king_file >= 6)
        << strategy.id;
  }
}

TEST(Openings, ASurpriseKeepsToOneStrategyAndMayBeAny) {
  std::set<std::string> castles;
  for (const Strategy& strategy : strategies())
    castles.insert(played_out(strategy.id, kBlack).sfen());
  std::set<std::string> surprises;
  for (int seed = 0; seed < 80; ++seed) surprises.insert(played_out("random", kBlack, seed).sfen());
  EXPECT_EQ(surprises, castles);
  for (int seed = 0; seed < 8; ++seed) {
    EXPECT_LT(file_of(played_out("ranging-rook", kBlack, seed).board().king(kBlack)), 2);
  }
}

TEST(Openings, GuardsAgainstTheRookPawnFirst) {
  EXPECT_TRUE(planned("fourth-file", "startpos moves 2g2f 3c3d 2f2e").starts_with("2b3c"));
  EXPECT_TRUE(planned("yagura", "startpos moves 2g2f 3c3d 2f2e").starts_with("4a3b"));
}

TEST(Openings, ALaterMoveNeverBlocksAnEarlierOne) {
  // Not 5i4h, which would shut the rook in.
  EXPECT_EQ(planned("fourth-file", "startpos moves 7g7f 3c3d 6g6f 8c8d"), "2h6h 7i7h 8h7g");
}

TEST(Openings, SuitAHandicapAndLeaveOtherPositionsAlone) {
  Random random(1);
  const Game handicap(yomikiri::Setup{find_handicap("2-piece")->board(), 1});
  EXPECT_EQ(to_usi(planned_moves(handicap, "fourth-file", random)), "4a3b 7a6b 5c5d");
  EXPECT_EQ(planned("yagura", played_out("gangi", kBlack).sfen()), "");
}

TEST(Openings, AreLegalAfterAnyMoves) {
  Random random(1);
  for (int seed = 0; seed < 200; ++seed) {
    const Game game = test::random_game(seed, seed % 50);
    for (const Move move : planned_moves(game, "random", random)) {
      EXPECT_TRUE(MoveList(game.board()).contains(move)) << game.usi_position();
    }
  }
}

}  // namespace
}  // namespace yomikiri
