// Lists moves by reading the attack map. They are legal, but for a pawn drop that mates and a
// king's retreat along the line of a check; in a list of captures alone, pins are ignored too.
#pragma once

#include "train/cuda/board/attacks.h"

namespace yomikiri::train::cuda {

inline constexpr int kMostMoves = 608;

// What the kings' rays, and those of the policy's targets, say of a cell.
namespace mark {
inline constexpr Word kChecking = (1 << Reach::kMarkShift) - 1;  // The bits of a Reach that check
inline constexpr int kTargetShift = Reach::kMarkShift;  // Then: the directions in which one lies
inline constexpr Word kAnswer = 1 << 28;                // A piece that lands here ends the check
inline constexpr Word kPinned = 1 << 29;
}  // namespace mark

// The forcing ones include every capture, promotion and direct check.
enum class MoveSet : std::uint8_t { kCaptures, kForcing, kAll };

struct MoveLists {
  CellWords marks;                  // Not for kCaptures
  std::uint16_t moves[kMostMoves];  // Some are 0, and no move
  int size;
};

class MoveLister {
 public:
  YOMIKIRI_PORTABLE MoveLister(const Mailbox& board, const Attacks& attacks, const Ply& ply,
                               int side, MoveLists& out)
      : board_(board), attacks_(attacks), ply_(ply), side_(side), out_(out) {}

  // In check, the set must be kAll. Non-promotions are those of NonPromotions::kUseful.
  YOMIKIRI_PORTABLE int list(MoveSet set) const {
    const bool captures = set == MoveSet::kCaptures;
    Word drops = 0;
    if (!captures) {
      mark_kings();
      drops = ballot([&](int lane) {
        return lane > kKingsWay && lane <= kKingsWay + kGold &&
               held(ply_.hands[side_], lane - kKingsWay) != 0;
      });
    }
    out_.size = 0;
    each_index(captures ? attacks_.piece_count : kLastCell + 1 - kFirstCell, [&](int i) {
      const int to = captures ? attacks_.pieces[i] : kFirstCell + i;
      Word ways = ways_to(to, set, drops);
      if (ways == 0) return;
      std::uint16_t* stubs = &out_.moves[fetch_add(out_.size, bit_count(ways))];
      do {
        const int way = highest_bit(ways);
        *stubs++ = way << 7 | to;
        ways ^= 1 << way;
      } while (ways != 0);
    });
    each_index(out_.size, [&](int i) { out_.moves[i] = completed(out_.moves[i], !captures); });
    return out_.size;
  }

 private:
  // A move starts as a stub: its destination and its way, which is a bit of Hold::kWays, or this,
  // or this plus the type to drop.
  static constexpr int kKingsWay = 10;

  // Half of the lanes look from their king, and half from ours.
  YOMIKIRI_PORTABLE void mark_kings() const {
    struct Ray {
      bool going;
      int cell, direction;
      Word mark, first_mark;
    };
    const auto start = [&](int lane) {
      const int direction = min(lane & 15, kDirections - 1);
      const Word checking = 1 << (direction ^ 1);
      if (lane < 16) {
        const Word sliding = direction < 8 ? checking << Reach::kSlideShift : 0;
        return Ray{true, board_.kings[side_ ^ 1], direction, sliding, checking};
      }
      const Word answer = ply_.checkers == 1 << direction ? mark::kAnswer : 0;
      return Ray{true, board_.kings[side_], direction, answer, 0};
    };
    const auto advance = [&](Ray& ray) {
      set_bits(out_.marks[ray.cell += board_.step(ray.direction)], ray.mark | ray.first_mark);
      ray.first_mark = 0;
      ray.going = ray.direction < 8 && board_.cells[ray.cell] == 0;
    };
    out_.marks.clear();
    each_walk(start, advance, [&](const Ray& ray) {
      if ((ray.mark & mark::kChecking) == 0 &&
          board_.has_slider_behind(ray.cell, ray.direction, side_ ^ 1)) {
        set_bits(out_.marks[ray.cell], mark::kPinned);
      }
    });
  }

  YOMIKIRI_PORTABLE Word ways_to(int to, MoveSet set, Word drops) const {
    const int piece = board_.cells[to];
    if (piece != 0 && piece >> 4 != (side_ ^ 1)) return 0;
    const Hold ours = attacks_.by(side_, to);
    const Word by_king = attacks_.by(side_ ^ 1, to).any() ? 0 : ours.bits >> 1 & 1 << kKingsWay;
    const Word on_board = ours.bits & Hold::kWays;
    if (set == MoveSet::kCaptures) return on_board | by_king;
    const Word marks = out_.marks[to];
    if (ply_.checkers != 0 && (marks & mark::kAnswer) == 0) return by_king;
    if (piece != 0) return on_board | by_king;
    const int rank = rank_at(turned_for(side_, to));
    if (set == MoveSet::kForcing && (marks & mark::kChecking) == 0) return rank < 3 ? on_board : 0;
    // By type, from the pawn.
    const Word barred = (rank == 0 ? 7 : rank == 1 ? 4 : 0) | attacks_.has_pawn_on_file(side_, to);
    return on_board | by_king | (drops & ~(barred << (kKingsWay + kPawn)));
  }

  // A move that may promote does, and one that may as well decline is listed again.
  YOMIKIRI_PORTABLE int completed(int stub, bool knows_pins) const {
    const int to = to_of(stub);
    const int way = stub >> 7;
    if (way >= kKingsWay)
      return move_of(way == kKingsWay ? board_.kings[side_] : way - kKingsWay, to);
    const int from = board_.blocker(to, -board_.step(way < 8 ? way : 2 * way - 8 + side_));
    if (knows_pins && (out_.marks[from] & mark::kPinned) != 0 && leaves_line(from, to)) return 0;
    const int type = board_.cells[from] & 15;
    const int rank = rank_at(turned_for(side_, to));
    if (type > kRook || min(rank, rank_at(turned_for(side_, from))) > 2) return move_of(from, to);
    if (type == kSilver || (rank == 2 && (type == kLance || type == kKnight))) {
      out_.moves[fetch_add(out_.size, 1)] = move_of(from, to);
    }
    return move_of(from, to) | kPromotes;
  }

  YOMIKIRI_PORTABLE bool leaves_line(int from, int to) const {
    const int king = board_.kings[side_];
    return (file_at(from) - file_at(king)) * (rank_at(to) - rank_at(king)) !=
           (rank_at(from) - rank_at(king)) * (file_at(to) - file_at(king));
  }

  const Mailbox& board_;
  const Attacks& attacks_;
  const Ply& ply_;
  int side_;
  MoveLists& out_;
};

}  // namespace yomikiri::train::cuda
