#include "mate/dfpn/guess.h"

#include <algorithm>

namespace yomikiri::mate {
namespace {

constexpr std::array<int, 16> kForce = {0, 1, 1, 1, 2, 2, 3, 2, 0, 2, 2, 2, 2, 3, 4};

constexpr auto kWithinTwoSteps = [] {
  std::array<Bitboard, kSquareCount> sets{};
  for (const Square king : kSquares) {
    sets[king] = squares_where([king](Square square) {
      const int files = file_of(square) - file_of(king);
      const int ranks = rank_of(square) - rank_of(king);
      return files * files <= 4 && ranks * ranks <= 4;
    });
  }
  return sets;
}();

// The weights are hundredths of a natural logarithm, from a logistic regression of how the searched
// moves of real problems ended. The scales turn them into numbers, and were found by trial.
class Odds {
 public:
  Odds(int against_proof, int against_disproof)
      : against_proof_(against_proof), against_disproof_(against_disproof) {}

  void add(int amount, int against_proof, int against_disproof) {
    against_proof_ += amount * against_proof;
    against_disproof_ += amount * against_disproof;
  }

  ProofState numbers(int proof_scale, int disproof_scale) const {
    return {static_cast<ProofNumber>(std::max(against_proof_ * proof_scale / 400, 1)),
            static_cast<ProofNumber>(std::max(against_disproof_ * disproof_scale / 400, 1))};
  }

 private:
  int against_proof_;
  int against_disproof_;
};

int lack_of_force(const Net& net) { return std::max(6 - net.force_near - net.force_in_hand, 0); }

}  // namespace

Net::Net(const Board& board) : attacked{}, attacked_twice{}, force_near(0) {
  const Color us = board.side();
  const Square king = board.king(~us);
  const Bitboard ring = king_attacks(king);
  const Bitboard surroundings = kWithinTwoSteps[king];
  const Bitboard occupied = board.occupied() ^ only(king);
  for (const Square from : board.pieces(us)) {
    const PieceType type = type_of(board.at(from));
    if (!open_board_attacks(us, type, from).intersects(surroundings)) continue;
    const Bitboard reached = attacks(us, type, from, occupied);
    attacked_twice |= attacked & reached;
    attacked |= reached;
    force_near += reached.intersects(surroundings) ? kForce[type] : 0;
  }
  const Hand hand = board.hand(us);
  force_in_hand = hand.has(kPawn) ? 1 : 0;
  for (const PieceType type : {kLance, kKnight, kSilver, kGold, kBishop, kRook}) {
    force_in_hand += kForce[type] * hand.count(type);
  }
  const Bitboard closed = attacked | board.pieces(~us);
  flights = ring.without(closed);
  guards = (ring & board.pieces(~us)).count();
  room = surroundings.without(ring | closed).count();
  advance = std::min(relative_rank(us, king), 5);
}

ProofState guess_for_check(const Board& board, const Net& net, Move check, int outcome) {
  const Color us = board.side();
  const Square king = board.king(~us);
  const Square to = check.to();
  const PieceType type = type_of(landed_piece(board, check));
  const Bitboard covered = open_board_attacks(us, type, to);
  const int flights = net.flights.without(covered | only(to)).count();
  const bool is_adjacent = king_attacks(king).contains(to);
  const bool is_direct = covered.contains(king);
  const bool is_loose = !(check.is_drop() ? net.attacked : net.attacked_twice).contains(to);
  const int captors = board.attackers(~us, to, board.occupied()).without(only(king)).count();

  Odds odds(60, 265);
  odds.add(flights, 88, 5);
  odds.add(flights == 0, 38, 0);
  odds.add(is_adjacent && is_loose, 215, -45);
  odds.add(std::min(captors, 2), 120, -10);
  odds.add(captors > 0 && is_loose, -35, -10);
  odds.add(!check.is_drop() && (captors > 0 || (is_adjacent && is_loose)), 75, -85);
  odds.add(is_direct && !is_adjacent && type != kKnight, 115, 50);  // It can be blocked.
  odds.add(!is_direct, 115, -35);
  odds.add(board.at(to) != kNoPiece, -98, 80);
  odds.add(check.is_drop(), 40, -120);
  odds.add(type == kRook || type >= kHorse, 12, -30);
  odds.add(std::min(net.force_near, 10), -10, 30);
  odds.add(std::min(net.force_in_hand, 8), -13, 50);
  odds.add(lack_of_force(net), 14, -10);
  odds.add(net.guards, 10, -30);
  odds.add(net.advance, 9, -35);
  odds.add(net.room, 17, 7);
  odds.add(std::max(outcome, 0), -27, 10);
  odds.add(std::max(-outcome, 0), 9, -13);
  return odds.numbers(10, 24);
}

ProofState guess_for_evasion(const Board& board, const Board& after, const Net& net, Move evasion,
                             int outcome) {
  const Square king = after.king(board.side());
  const Bitboard ring = king_attacks(king);
  const bool by_king = evasion.to() == king;

  Odds odds(100, -380);
  odds.add(net.flights.count(), 58, 72);
  odds.add(by_king, -20, 60);
  odds.add(board.at(evasion.to()) != kNoPiece, -15, -90);
  odds.add(evasion.is_drop(), -155, 10);
  odds.add(!by_king && net.attacked.contains(evasion.to()), -100, 50);
  odds.add(in_check(after), 100, -400);
  odds.add((net.attacked & ring).count(), 12, 118);
  odds.add((net.attacked_twice & ring).count(), -55, 10);
  odds.add(std::min(net.force_near, 10), -13, 8);
  odds.add(net.force_near == 0, 240, 28);
  odds.add(std::min(net.force_in_hand, 8), -27, 65);
  odds.add(after.hand(after.side()).has(kGold), -62, 60);
  odds.add(lack_of_force(net), 13, -28);
  odds.add(net.guards, 43, 26);
  odds.add(8 - ring.count(), 25, 65);
  odds.add(net.advance, 15, -38);
  odds.add(net.room, 23, 4);
  odds.add(std::max(outcome, 0), -8, 6);
  odds.add(std::max(-outcome, 0), 20, -16);
  return odds.numbers(16, 24);
}

}  // namespace yomikiri::mate
