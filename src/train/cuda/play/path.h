// Moves along the search's path, and the rules that end it.
#pragma once

#include "train/cuda/play/frame.h"

namespace yomikiri::train::cuda {

inline constexpr std::uint64_t kTurnKey = 0x8F3B5D19C2A7E641;

// Fills the next frame. False if the move leaves the king in check.
YOMIKIRI_PORTABLE bool make_move(const Tables& tables, Mailbox& board, Frame* frame, int side,
                                 int move) {
  Frame& child = frame[1];
  if (!board.play(*frame, child, side, move)) return false;
  const int to = to_of(move);
  // The keys of no piece, and of a drop's origin, are zeros.
  child.key = frame->key ^ kTurnKey ^ tables.keys[landed(child.mover, move)][to] ^
              tables.keys[child.mover][from_of(move)] ^ tables.keys[child.victim][to];
  child.checks_suffered[side] = frame->checks_suffered[side];
  child.checks_suffered[side ^ 1] = child.checkers != 0 ? frame->checks_suffered[side ^ 1] + 1 : 0;
  return true;
}

YOMIKIRI_PORTABLE void pass(Frame* frame) {
  Frame& child = frame[1];
  static_cast<Ply&>(child) = {{frame->hands[0], frame->hands[1]}, 0, 0, 0, 0};
  child.key = frame->key ^ kTurnKey;
  child.checks_suffered[0] = child.checks_suffered[1] = 0;
}

// Notes the position. If it occurred in the last 32 plies, or unless `exactly` its board did with
// better or worse hands, gives its score.
YOMIKIRI_PORTABLE bool repeats(Desk& desk, const Frame& frame, int side, int game_ply, bool exactly,
                               int& score) {
  const auto key = static_cast<Word>(frame.key >> 32) | 1;
  const Hand hand = frame.hands[0];
  desk.seen[game_ply & 63] = {key, hand};
  const Word same = ballot(
      [&](int lane) { return lane < 15 && desk.seen[(game_ply - 4 - 2 * lane) & 63].key == key; });
  if (same == 0) return false;
  const int moves_back = 2 + highest_bit(same & -same);
  const Hand old_hand = desk.seen[(game_ply - 2 * moves_back) & 63].black_hand;
  if (old_hand.bits() == hand.bits()) {
    score = frame.checks_suffered[side] >= moves_back       ? kWonRepetition
            : frame.checks_suffered[side ^ 1] >= moves_back ? -kWonRepetition
                                                            : 0;
    return true;
  }
  const bool black_gained = hand.covers(old_hand);
  score = black_gained == (side == 0) ? kWonRepetition : -kWonRepetition;
  return !exactly && (black_gained || old_hand.covers(hand));
}

// By the 27-point rule.
YOMIKIRI_PORTABLE bool can_declare(const Mailbox& board, const Ply& ply, int side) {
  if (rank_at(turned_for(side, board.kings[side])) > 2 || ply.checkers != 0) return false;
  constexpr int kOnePiece = 256;
  const auto points = [](int piece) { return is_major(piece) ? 5 : 1; };
  const int total = static_cast<int>(lane_sum([&](int lane) {
    if (lane >= 27) return 0;
    const int piece = board.cells[turned_for(side, cell_at(lane / 3, lane % 3))];
    const int in_hand = lane >= kPawn && lane <= kGold ? held(ply.hands[side], lane) : 0;
    const bool counts = is_owned_by(side, piece) && (piece & 15) != kKing;
    return in_hand * points(lane) + (counts ? kOnePiece + points(piece) : 0);
  }));
  return total / kOnePiece >= 10 && total % kOnePiece >= 28 - side;
}

// A drop next to the king that seems to mate, or 0. The search finds out whether it does.
YOMIKIRI_PORTABLE int likely_mate(const Tables& tables, const Desk& desk, Hand hand, int side) {
  const Mailbox& board = desk.board;
  const auto neighbour = [&](int lane) { return board.kings[side ^ 1] + board.step(lane & 7); };
  const auto type_of_lane = [&](int lane) {
    const int type = kSilver + (lane >> 3);
    return type == kRook && (lane & 7) == (side ^ 1) && !hand.has(kRook) ? kLance : type;
  };
  const Word drops = ballot([&](int lane) {
    const int to = neighbour(lane);
    const int type = type_of_lane(lane);
    return board.cells[to] == 0 && held(hand, type) != 0 && desk.attacks.by(side, to).any() &&
           !desk.attacks.by(side ^ 1, to).once() &&
           board.reach(piece_of(side, type)).touches((lane & 7) ^ 1);
  });
  if (drops == 0) return 0;
  const Word flights = ballot([&](int lane) {
    const int piece = board.cells[neighbour(lane)];
    return lane < 8 && (piece == 0 || piece >> 4 == side) &&
           !desk.attacks.by(side, neighbour(lane)).any();
  });
  const Word mates = drops & ballot([&](int lane) {
                       const Word covered =
                           type_of_lane(lane) == kLance ? 1 << side : tables.covered[side][lane];
                       return (flights & ~covered) == 0;
                     });
  return mates != 0 ? move_of(type_of_lane(highest_bit(mates)), neighbour(highest_bit(mates))) : 0;
}

}  // namespace yomikiri::train::cuda
