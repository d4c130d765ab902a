#include "support/random_games.h"

#include <algorithm>

#include "base/random.h"
#include "shogi/moves/movegen.h"
#include "shogi/rules/validate.h"

namespace yomikiri::test {
namespace {

// Anywhere, or within three steps of `centre`.
Square random_square(Random& random, Square centre) {
  if (centre == kNoSquare || random.below(3) == 0) return kSquares[random.below(kSquareCount)];
  const auto near = [&](int at) {
    return std::clamp(at - 3 + static_cast<int>(random.below(7)), 0, 8);
  };
  const int file = near(file_of(centre));
  return square_at(file, near(rank_of(centre)));
}

// Adds one piece to the board or a hand, or leaves the board alone if that breaks a rule.
void scatter_piece(Random& random, PieceType type, int hand_percent, Board& board) {
  Board next = board;
  const Color color = kColors[random.below(2)];
  if (static_cast<int>(random.below(100)) < hand_percent) {
    Hand hand = next.hand(color);
    hand.add(type);
    next.set_hand(color, hand);
  } else {
    const Square square = random_square(random, board.king(kColors[random.below(2)]));
    if (next.at(square) != kNoPiece) return;
    const bool promotes = can_promote(type) && random.below(4) == 0;
    next.put(make_piece(color, promotes ? promoted(type) : type), square);
  }
  const bool adds_check = in_check(next) && !in_check(board);
  if (!why_impossible(next) && (!adds_check || random.below(10) == 0)) board = next;
}

Board scattered_board(Random& random) {
  Board board;
  board.set_side(kColors[random.below(2)]);
  for (const Color color : kColors) {
    const Square square = random_square(random, board.king(~color));
    const Bitboard taken = board.occupied() | king_attacks(board.king(~color));
    if (!taken.contains(square)) board.put(make_piece(color, kKing), square);
  }
  const auto present_percent = 15 + random.below(86);
  const int hand_percent = static_cast<int>(random.below(4)) * 10;
  for (const PieceType type : kHandTypes) {
    for (int i = 0; i < count_in_set(type); ++i) {
      if (random.below(100) < present_percent) scatter_piece(random, type, hand_percent, board);
    }
  }
  return board;
}

}  // namespace

Game random_game(std::uint64_t seed, int max_plies) {
  Random random(seed);
  Game game;
  while (game.plies() < max_plies) {
    const MoveList moves(game.board());
    if (moves.empty()) break;
    game.play(moves[random.below(moves.size())]);
  }
  return game;
}

std::vector<Board> random_game_boards(std::uint64_t seed, int games, int max_plies) {
  Random seeds(seed);
  std::vector<Board> boards;
  for (int i = 0; i < games; ++i) {
    const Game game = random_game(seeds.next(), max_plies);
    for (int ply = 0; ply <= game.plies(); ++ply) boards.push_back(game.board_at(ply));
  }
  return boards;
}

std::vector<Board> scattered_boards(std::uint64_t seed, int count) {
  Random random(seed);
  std::vector<Board> boards(count);
  for (Board& board : boards) board = scattered_board(random);
  return boards;
}

}  // namespace yomikiri::test
