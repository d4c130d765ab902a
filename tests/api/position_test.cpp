#include <gtest/gtest.h>

#include "base/random.h"
#include "support/errors.h"
#include "yomikiri/perft.h"
#include "yomikiri/records.h"

namespace yomikiri::test {
namespace {

TEST(LibraryPosition, ReadsEachNotationThatItWrites) {
  Position position;
  Random random(1);
  Position::MoveBuffer buffer;
  for (int ply = 0; ply < 120 && position.outcome() == Position::Outcome::kOngoing; ++ply) {
    const std::span<const MoveCode> codes = position.legal_move_codes(buffer);
    ASSERT_EQ(codes.size(), position.legal_moves().size());
    for (std::size_t i = ply % 7; i < codes.size(); i += 7) {
      const std::string move = move_text(codes[i]);
      ASSERT_EQ(move_code(move), codes[i]);
      for (const std::string& text :
           {position.japanese(move), position.western(move), position.csa(move)}) {
        ASSERT_EQ(position.parse_move(text).usi(), move) << text << " in " << position.sfen();
      }
    }
    position.play_code(codes[random.below(codes.size())]);
  }
}

TEST(LibraryPosition, RefusesBadMovesInAnyNotationAndChangesNothing) {
  Position position("startpos moves 7g7f 3c3d");
  EXPECT_EQ(position.western("8h2b"), "Bx2b=");
  EXPECT_EQ(position.western("6i5h"), "G6i-5h");
  EXPECT_EQ(position.csa("２二角成"), "+8822UM");
  EXPECT_TRUE(refuses([&] { position.play("-8384FU"); }, "Black's move"));
  EXPECT_TRUE(refuses([&] { position.play("+2725FU"); }, "cannot reach"));
  EXPECT_TRUE(refuses([&] { position.play("2g2f 8c8d"); }, "not one move"));
  EXPECT_TRUE(refuses([&] { position.play(""); }, "not one move"));
  EXPECT_TRUE(refuses([&] { position.play_code(0xFFFF); }, "not the code of a move"));
  EXPECT_TRUE(refuses([&] { position.play_all("2g2f 2f2e"); }, "move 4"));
  EXPECT_FALSE(position.is_legal("５五飛"));
  EXPECT_EQ(position.plies(), 2);
}

TEST(LibraryPosition, KnowsHandicapsRepetitionsAndDeclarations) {
  EXPECT_EQ(Position::from_handicap("二枚落ち").sfen(),
            Position::from_handicap("two-piece").sfen());
  EXPECT_EQ(Position::handicaps().front().sfen, Position().start_sfen());
  EXPECT_TRUE(refuses([] { Position::from_handicap("queen"); }, "2-piece"));
  const Position again("startpos moves 5i5h 5a5b 5h5i 5b5a");
  EXPECT_TRUE(again == Position());
  EXPECT_EQ(again.occurrences(), 2);
  EXPECT_TRUE(Position("RBGGSS3/4K4/PPPP5/9/9/9/9/9/4k4 b 10Prb2g2s4n4l4p 1").can_declare());
  EXPECT_FALSE(Position("RBGGSS3/4K4/PPPP5/9/9/9/9/9/4k4 b 9Prb2g2s4n4l5p 1").can_declare());
}

TEST(LibraryPerft, SplitsByFirstMoveAndEndsWhenItsCallbackThrows) {
  EXPECT_EQ(count_by_first_move(Position(), 3).at("7g7f").nodes, 1110U);
  const Position kings("4k4/9/9/9/9/9/9/9/4K4 b - 1");
  int calls = 0;
  const auto give_up = [&](double) {
    if (++calls > 500) throw InputError("enough");
  };
  EXPECT_TRUE(refuses([&] { count_sequences(kings, 30, {2, 0, give_up}); }, "enough"));
}

TEST(LibraryGameReader, GoesOnAfterABadGame) {
  const std::string good = "N+a\nPI\n+\n+7776FU\nT3\n'** -30 -3334FU\n-3334FU\n%TORYO\n";
  GameReader reader = GameReader::of_bytes("PI\n+\n+5555FU\n/\n" + good);
  EXPECT_TRUE(refuses([&] { reader.next(); }, "line 3"));
  const ParsedGame game = reader.next().value_or(ParsedGame(GameRecord()));
  EXPECT_FALSE(reader.next());
  EXPECT_EQ(game.move_codes(), (std::vector{move_code("7g7f"), move_code("3c3d")}));
  EXPECT_EQ(game.scores(), (std::vector<std::optional<int>>{-30, std::nullopt}));
  EXPECT_EQ(game.milliseconds().front(), 3000);
  EXPECT_EQ(game.outcome(), Position::Outcome::kWhiteWins);
  EXPECT_EQ(game.ending() + game.player(Position::Color::kBlack), "投了a");
  EXPECT_EQ(write_games({&game, 1}, "kifu"), write_game(game.record(), "kifu"));
}

}  // namespace
}  // namespace yomikiri::test
