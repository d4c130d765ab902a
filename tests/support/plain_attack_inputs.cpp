#include "support/plain_attack_inputs.h"

#include <algorithm>
#include <cstdlib>

#include "shogi/moves/movegen.h"

namespace yomikiri::test {
namespace {

class PlainAttacks {
 public:
  PlainAttacks(const Board& board, Color us) : board_(board), us_(us), king_(board.king(us)) {}

  std::vector<int> inputs() {
    for (const Square square : board_.occupied()) {
      if (type_at(square) != kKing && cheapest(~owner(square), square) > 0) threat(square);
      if (owner(square) == us_ && is_major(square)) mobility(square);
      if (owner(square) == us_ && type_at(square) != kPawn) pawn_drop(square);
      if (square != king_) pin(square);
    }
    if (hanging_ > 0) {
      add(512 + 4 * (std::min(hanging_, 3) - 1) + 2 * major_hangs_ + (board_.side() == us_));
    }
    for (const Square square : kSquares) zone(square);
    checks();
    return inputs_;
  }

 private:
  void add(int input) { inputs_.push_back(input); }
  Color owner(Square square) const { return color_of(board_.at(square)); }
  PieceType type_at(Square square) const { return type_of(board_.at(square)); }
  bool holds(Color color, Square square) const { return board_.pieces(color).contains(square); }
  int kind(Square square) const {
    const int type = type_at(square) - 1;
    return type < 8 ? type : type < 12 ? 6 : type - 4;
  }
  bool is_major(Square square) const {
    return unpromoted(type_at(square)) == kBishop || unpromoted(type_at(square)) == kRook;
  }
  Square seen(Square square) const {
    const auto turned = [&](Square any) { return us_ == kBlack ? any : rotated(any); };
    const Square at = turned(square);
    return file_of(turned(king_)) > 4 ? square_at(8 - file_of(at), rank_of(at)) : at;
  }
  Bitboard reach(Square from) const {
    return attacks(owner(from), type_at(from), from, board_.occupied());
  }
  Bitboard attackers(Color color, Square square) const {
    return board_.attackers(color, square, board_.occupied());
  }
  int count(Color color, Square square) const {
    return std::min(attackers(color, square).without(only(board_.king(color))).count(), 2);
  }
  // 1 for a king, up to 5 for a pawn.
  int cheapness(Square square) const {
    return std::array{5, 4, 4, 3, 2, 2, 3, 1, 2, 2}[kind(square)];
  }
  int cheapest(Color color, Square square) const {
    int best = 0;
    for (const Square from : attackers(color, square)) best = std::max(best, cheapness(from));
    return best;
  }
  // Where it is neither lost nor taken by a piece as cheap as `too_cheap`.
  Bitboard safe_moves(Square from, int too_cheap) const {
    Bitboard safe{};
    for (const Square to : reach(from)) {
      const int danger = cheapest(~us_, to);
      const bool stands = danger == 0 || (danger < too_cheap && count(us_, to) == 2);
      if (stands && !holds(us_, to)) safe |= only(to);
    }
    return safe;
  }

  void threat(Square square) {
    const Color victim = owner(square);
    const int attacker = cheapest(~victim, square);
    const int held = cheapest(victim, square) == 0                    ? 0
                     : count(victim, square) < count(~victim, square) ? 1
                                                                      : 2;
    add((victim == us_ ? 0 : 150) + 15 * kind(square) + 3 * (attacker - 1) + held);
    if (victim != us_) return;
    add(300 + 2 * seen(square) + (held == 2));
    if (type_at(square) == kPawn) return;
    if (safe_moves(square, 4).empty()) add(462 + 5 * kind(square) + attacker - 1);
    if (held == 0 || attacker > cheapness(square)) {
      ++hanging_;
      major_hangs_ |= is_major(square);
    }
  }

  void zone(Square square) {
    const int files = file_of(seen(square)) - file_of(seen(king_));
    const int ranks = rank_of(seen(square)) - rank_of(seen(king_));
    if (std::abs(files) > 2 || std::abs(ranks) > 2 || count(~us_, square) == 0) return;
    const int occupant = holds(us_, square) + 2 * holds(~us_, square);
    add(524 + 18 * (5 * (files + 2) + ranks + 2) + 6 * occupant + 2 * count(us_, square) +
        count(~us_, square) - 1);
  }

  void checks() {
    int flights = 0;
    for (const Square to : king_attacks(king_)) {
      flights += !holds(us_, to) && cheapest(~us_, to) == 0;
    }
    const auto gives_check = [&](PieceType type, Square at, bool supported) {
      const bool safe = cheapest(us_, at) == 0 || (cheapest(us_, at) == 1 && supported);
      return safe && attacks(~us_, type, at, board_.occupied()).contains(king_);
    };
    std::array<bool, 9> possible{};
    for (const Square at : kAllSquares.without(board_.occupied())) {
      for (const PieceType type : {kLance, kKnight, kSilver, kBishop, kRook, kGold}) {
        possible[type - kLance] |=
            board_.hand(~us_).has(type) && gives_check(type, at, cheapest(~us_, at) > 0);
      }
    }
    for (const Square from : board_.pieces(~us_)) {
      const PieceType type = unpromoted(type_at(from));
      if (type_at(from) != kKnight && !is_major(from)) continue;
      for (const Square at : reach(from).without(board_.pieces(~us_))) {
        possible[type == kKnight ? 6 : 7 + type - kBishop] |=
            gives_check(type == kKnight ? type : promoted(type), at, count(~us_, at) == 2);
      }
    }
    for (int check = 0; check < 9; ++check) {
      if (possible[check]) add(974 + 4 * check + std::min(flights, 3));
    }
  }

  void mobility(Square from) {
    const Bitboard safe = safe_moves(from, 3);
    const int type = unpromoted(type_at(from)) - kBishop + 2 * is_promoted(type_at(from));
    add(1010 + 32 * type + 2 * std::min(safe.count(), 15) + safe.intersects(promotion_zone(us_)));
  }

  void pin(Square square) {
    const Bitboard behind = board_.attackers(~us_, king_, board_.occupied() ^ only(square));
    if (behind != attackers(~us_, king_)) add(1138 + 10 * (owner(square) != us_) + kind(square));
  }

  void pawn_drop(Square square) {
    if (!board_.hand(~us_).has(kPawn) || relative_rank(us_, square) == 0) return;
    const Square drop = ahead(us_, square);
    if (!drop_squares(board_, ~us_, kPawn, kAllSquares.without(board_.occupied())).contains(drop)) {
      return;
    }
    add(1158 + 2 * kind(square) + (cheapest(~us_, drop) > 0 || cheapest(us_, drop) == 0));
  }

  const Board& board_;
  Color us_;
  Square king_;
  int hanging_ = 0;
  bool major_hangs_ = false;
  std::vector<int> inputs_;
};

}  // namespace

std::vector<int> plain_attack_inputs(const Board& board, Color view) {
  return PlainAttacks(board, view).inputs();
}

}  // namespace yomikiri::test
