#include "shogi/moves/movegen.h"

#include <gtest/gtest.h>

#include <set>
#include <string>

#include "shogi/moves/legal_move.h"
#include "shogi/text/names.h"
#include "shogi/text/sfen.h"
#include "support/mailbox.h"
#include "support/random_games.h"

namespace yomikiri {
namespace {

template <typename Moves>
std::multiset<std::string> names_of(const Moves& moves) {
  std::multiset<std::string> names;
  for (const Move move : moves) names.insert(to_usi(move));
  return names;
}

std::vector<Move> generated(const Board& board, MoveSet set, NonPromotions non_promotions) {
  std::array<Move, kMaxMoves> moves;
  const KingSafety safety = king_safety(board, board.side());
  return {moves.data(), generate_moves(board, safety, set, non_promotions, moves.data())};
}

bool allows(std::string_view sfen, std::string_view move) {
  return MoveList(parse_sfen(sfen)).contains(*parse_usi_move(move));
}

TEST(Movegen, AgreesWithTheMailboxInRandomGames) {
  for (const Board& board : test::random_game_boards(1, 12, 250)) {
    ASSERT_EQ(names_of(MoveList(board)), names_of(test::Mailbox(board).legal_moves()))
        << to_sfen(board);
  }
}

TEST(Movegen, AgreesWithTheMailboxOnScatteredPieces) {
  for (const Board& board : test::scattered_boards(2, 3000)) {
    const test::Mailbox mailbox(board);
    ASSERT_EQ(names_of(MoveList(board)), names_of(mailbox.legal_moves())) << to_sfen(board);
    ASSERT_EQ(in_check(board), mailbox.in_check()) << to_sfen(board);
  }
}

TEST(Movegen, CapturesAndQuietsSplitTheMoves) {
  for (const Board& board : test::scattered_boards(3, 300)) {
    std::vector<Move> captures;
    std::vector<Move> quiets;
    for (const Move move : MoveList(board)) {
      (board.at(move.to()) != kNoPiece ? captures : quiets).push_back(move);
    }
    ASSERT_EQ(names_of(generated(board, MoveSet::kCaptures, NonPromotions::kAll)),
              names_of(captures));
    ASSERT_EQ(names_of(generated(board, MoveSet::kQuiets, NonPromotions::kAll)), names_of(quiets));
  }
}

TEST(Movegen, UsefulMovesLeaveOutOnlyPointlessNonPromotions) {
  for (const Board& board : test::scattered_boards(4, 300)) {
    const MoveList all(board);
    std::vector<Move> useful;
    for (const Move move : all) {
      const PieceType type = type_of(board.moved_piece(move));
      const bool declines = !move.is_drop() && !move.is_promotion() &&
                            all.contains(Move::promotion(move.from(), move.to()));
      const bool may_pay = type == kKnight || type == kSilver ||
                           (type == kLance && relative_rank(board.side(), move.to()) == 2);
      if (!declines || may_pay) useful.push_back(move);
    }
    ASSERT_EQ(names_of(generated(board, MoveSet::kAll, NonPromotions::kUseful)), names_of(useful));
  }
}

TEST(Movegen, IsLegalJudgesAnySixteenBits) {
  for (const Board& board : test::scattered_boards(5, 60)) {
    std::vector<Move> accepted;
    for (int bits = 0; bits < 1 << 16; ++bits) {
      const Move move = Move::from_bits(static_cast<std::uint16_t>(bits));
      if (is_legal(board, move)) accepted.push_back(move);
    }
    ASSERT_EQ(names_of(accepted), names_of(MoveList(board))) << to_sfen(board);
  }
}

TEST(Movegen, PawnDropMateIsIllegalEvenWithoutAnAttackingKing) {
  EXPECT_FALSE(allows("kn7/9/1G7/9/9/9/9/9/9 b P 1", "P*9b"));
}

TEST(Movegen, PinnedDefenderTakesADroppedPawnOnlyAlongItsPin) {
  const Board board = parse_sfen("kp7/1n7/rG7/9/L8/9/9/9/8K b P 1");
  EXPECT_EQ(names_of(MoveList(board.after(parse_legal_move(board, "P*9b")))),
            std::multiset<std::string>{"9c9b"});
  EXPECT_FALSE(allows("ks5R1/9/1G7/9/9/9/9/9/8K b P 1", "P*9b"));
}

TEST(Movegen, OnlyOwnUnpromotedPawnsBarAFile) {
  EXPECT_TRUE(allows("4k4/9/2p6/9/9/9/9/9/4K4 b P 1", "P*7e"));
  EXPECT_TRUE(allows("4k4/9/2+P6/9/9/9/9/9/4K4 b P 1", "P*7e"));
  EXPECT_FALSE(allows("4k4/9/2P6/9/9/9/9/9/4K4 b P 1", "P*7e"));
}

TEST(Movegen, AMatingDropDoesNotAnswerACheck) {
  EXPECT_FALSE(allows("4k4/9/4P4/9/9/9/9/9/r3K4 b G 1", "G*5b"));
}

TEST(Board, PlayingKeepsTheBitboardsInStepWithTheSquares) {
  for (const Board& board : test::random_game_boards(6, 4, 300)) {
    const Board fresh = parse_sfen(to_sfen(board));
    for (const auto group : {&Board::pawns, &Board::lances, &Board::knights, &Board::silvers,
                             &Board::golds, &Board::bishops, &Board::rooks, &Board::king_movers}) {
      ASSERT_TRUE((board.*group)() == (fresh.*group)()) << to_sfen(board);
    }
    ASSERT_TRUE(board.pieces(kBlack) == fresh.pieces(kBlack));
    ASSERT_EQ(board.king(kWhite), fresh.king(kWhite));
  }
}

}  // namespace
}  // namespace yomikiri
