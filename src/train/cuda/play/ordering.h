// Ranks a node's moves: captures that lose nothing by their victims, and all others by the policy
// and the game's own history.
#pragma once

#include "train/cuda/play/path.h"

namespace yomikiri::train::cuda {

// An entry of a list is a move, these flags and a rank; or 0.
inline constexpr Word kLosesMaterial = 1 << 15;
inline constexpr Word kGivesCheck = 1 << 16;
inline constexpr int kRankShift = 17;
inline constexpr int kFavouriteRank = 12288;  // Of the policy's, before any bonus
inline constexpr int kGoodCaptureRank = 24576;
inline constexpr int kMateRank = 32767;

constexpr int rank_in(Word entry) { return static_cast<int>(entry >> kRankShift); }

// The greatest entry below `limit`, or 0. Nothing is ever sorted or crossed out.
YOMIKIRI_PORTABLE Word pick(const Word* list, int size, Word limit) {
  return index_max(size, [&](int i) { return list[i] < limit ? list[i] : 0; });
}

YOMIKIRI_PORTABLE int history_index(const Mailbox& board, int side, int move) {
  return ((2 * column_of(board, move) + side) * 91 + to_of(move)) & (Seat::kHistorySize - 1);
}

struct Ordering {
  const Tables& tables;
  const PlayingNetwork& network;
  Desk& desk;
  const Seat& seat;
  const Frame& frame;
  int side;
  bool at_root;

  // Needs the attack map. Returns the size of the list. Unless in check, only kCaptures lists the
  // good captures, and nothing else.
  YOMIKIRI_PORTABLE int rank(MoveSet set, Word* list) const {
    int size = MoveLister(desk.board, desk.attacks, frame, side, desk.lists).list(set);
    if (set != MoveSet::kCaptures) {
      rank_others(set, size, list);
      return size;
    }
    each_index(size, [&](int i) { list[i] = good_capture(desk.lists.moves[i]); });
    if (const int mate = likely_mate(tables, desk, frame.hands[side], side)) {
      list[size++] = Word{kMateRank} << kRankShift | kGivesCheck | mate;
    }
    return size;
  }

 private:
  static constexpr int kFairLoss = 100;
  static constexpr int kUnranked =
      1;  // A capture that loses material, until the favourite is known

  YOMIKIRI_PORTABLE int value_at(int cell) const {
    return desk.board.rules.capture_values[desk.board.cells[cell] & 15];
  }
  YOMIKIRI_PORTABLE int type_moved(int move) const {
    return is_drop(move) ? from_of(move) : desk.board.cells[from_of(move)] & 15;
  }

  // Roughly what the exchange on the move's square wins.
  YOMIKIRI_PORTABLE int balance(int move) const {
    constexpr Word kBodies = Hold::kWays | Hold::kBacked | Hold::kByKing;
    const int to = to_of(move);
    const Hold theirs = desk.attacks.by(side ^ 1, to);
    const int support =
        bit_count(desk.attacks.by(side, to).bits & kBodies) - (is_drop(move) ? 0 : 1);
    if (!theirs.any() || (!theirs.once() && support > 0)) return value_at(to);
    const int value = desk.board.rules.capture_values[type_moved(move)];
    if (support < bit_count(theirs.bits & kBodies)) return value_at(to) - value;
    // The type that stands for each Attacker.
    constexpr int kTakers = kBishop << 8 | kSilver << 12 | kKnight << 16 | kPawn << 20;
    const int taker = desk.board.rules.capture_values[kTakers >> 4 * theirs.cheapest() & 15];
    return value_at(to) - max(value - taker, 0);
  }

  YOMIKIRI_PORTABLE Word good_capture(int move) const {
    const int won = balance(move);
    if (won <= -kFairLoss) return 0;
    const int rank = kGoodCaptureRank + 512 + value_at(to_of(move)) + won -
                     desk.board.rules.capture_values[type_moved(move)] / 16 +
                     ((move & kPromotes) != 0 ? 100 : 0);
    return static_cast<Word>(rank) << kRankShift | move;
  }

  YOMIKIRI_PORTABLE void rank_others(MoveSet set, int size, Word* list) const {
    const PolicyFeatures features(desk.board, desk.attacks, frame, side, desk.lists);
    const int favourite = static_cast<int>(index_max(size, [&](int i) {
      const Word entry = list[i] = by_policy(features, set, desk.lists.moves[i]);
      return rank_in(entry) < kGoodCaptureRank ? rank_in(entry) : 0;
    }));
    each_index(size, [&](int i) {
      const Word entry = list[i];
      if (entry == 0 || rank_in(entry) >= kGoodCaptureRank) return;
      const int rank = kFavouriteRank + bonus(entry) - gap(entry, favourite);
      list[i] = static_cast<Word>(clamp(rank, 1, kGoodCaptureRank - 1)) << kRankShift |
                (entry & ((1 << kRankShift) - 1));
    });
  }

  YOMIKIRI_PORTABLE Word by_policy(const PolicyFeatures& features, MoveSet set, int move) const {
    if (move == 0) return 0;
    const int won = balance(move);
    const bool captures = desk.board.cells[to_of(move)] != 0;
    if (captures && won > -kFairLoss) return frame.checkers != 0 ? good_capture(move) : 0;
    const Reach reach = desk.board.reach(piece_of(side, landed(type_moved(move), move)));
    const bool checks = (reach.bits & desk.lists.marks[to_of(move)] & mark::kChecking) != 0;
    if (set == MoveSet::kForcing && !checks && ((move & kPromotes) == 0 || won < 0)) return 0;
    int rank = kUnranked;
    if (!captures) {
      rank = kFavouriteRank;
      features.of(move, [&](int weight) { rank += network.policy[weight]; });
      if (frame.checkers != 0 && type_moved(move) == kKing)
        rank += desk.player.margins.flight_bonus;
      rank = clamp(rank, kUnranked + 1, kGoodCaptureRank - 1);
    }
    return static_cast<Word>(rank) << kRankShift | (checks ? kGivesCheck : 0) |
           (won < 0 ? kLosesMaterial : 0) | move;
  }

  YOMIKIRI_PORTABLE int gap(Word entry, int favourite) const {
    if (rank_in(entry) != kUnranked) return favourite - rank_in(entry);
    const Margins& margins = desk.player.margins;
    return margins.bad_capture_gap - (balance(entry & kMoveBits) * margins.bad_capture_slope >> 8);
  }

  // At the root, Gumbel noise makes the first moves a draw from the policy; see
  // train/cpu/candidates.h.
  YOMIKIRI_PORTABLE int bonus(Word entry) const {
    const Margins& margins = desk.player.margins;
    const int move = entry & kMoveBits;
    const int history = clamp(seat.history[history_index(desk.board, side, move)], -8192, 8192);
    int sum = (history * margins.history_weight >> 12) +
              (move == frame.killer ? margins.killer_bonus : 0) +
              ((entry & kGivesCheck) != 0 ? margins.check_bonus : 0);
    if (at_root) {
      Word hash = static_cast<Word>(desk.player.salt + frame.key + move) * 0x9E3779B1;
      hash = (hash ^ hash >> 15) * 0x85EBCA77;
      sum += tables.gumbel[hash >> 24];
    }
    return sum;
  }
};

}  // namespace yomikiri::train::cuda
