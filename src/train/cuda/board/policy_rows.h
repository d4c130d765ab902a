// The policy's features of a quiet move; eval/policy/features.h says what they mean.
#pragma once

#include "eval/policy/layout.h"
#include "train/cuda/board/moves.h"

namespace yomikiri::train::cuda {

struct PolicyLists : MoveLists {
  alignas(4) std::uint8_t occupants[kCells];
  std::uint8_t targets[Attacks::kMostPieces];
  int target_count;
};

YOMIKIRI_PORTABLE int column_of(const Mailbox& board, int move) {
  if (is_drop(move)) return 24 + from_of(move);
  return (board.cells[from_of(move)] & 15) + ((move & kPromotes) != 0 ? 16 : 0);
}

class PolicyFeatures : policy::Layout {
 public:
  // `lists` must hold this position's marks.
  YOMIKIRI_PORTABLE PolicyFeatures(const Mailbox& board, const Attacks& attacks, const Ply& ply,
                                   int side, PolicyLists& lists)
      : board_(board), attacks_(attacks), ply_(ply), lists_(lists), us_(side) {
    const Word facts = ballot([&](int lane) {
      const int owner = us_ ^ lane >> 4;
      const int index = lane & 7;
      if ((lane & 8) != 0) return index != 0 && held(ply.hands[owner], index) != 0;
      const int cell = board.kings[owner] + board.step(index);
      return board.cells[cell] != kWall && attacks.by(owner ^ 1, cell).once();
    });
    const auto count = [&](int byte) { return bit_count(facts >> 8 * byte & 255); };
    on_us_ = min((count(0) + 1) / 2, 2);
    on_them_ = min((count(2) + 1) / 2, 2);
    const int our_hand = min(count(1), 3);
    const int their_hand = min(count(3), 3);
    phase_ = ((kPressures * on_them_ + on_us_) * 4 + our_hand) * 4 + their_hand;
    in_play_ = our_hand + their_hand > 2 ? kSquareCount : 0;
    note_pieces();
    YOMIKIRI_ROLLED for (int first = 0; first < lists.target_count; first += 4) mark_targets(first);
  }

  // For a lane to call: visit(index of a weight) for each feature.
  template <typename Visit>
  YOMIKIRI_PORTABLE void of(int move, Visit visit) const {
    const int column = column_of(board_, move);
    const auto visit_row = [&](int row) { visit(row * policy::kColumns + column); };
    of_destination(to_of(move), visit_row);
    of_origin(move, visit_row);
  }

 private:
  YOMIKIRI_PORTABLE void note_pieces() const {
    lists_.target_count = 0;
    each_lane([&](int lane) {
      YOMIKIRI_UNROLLED for (int i = 0; i < 4; ++i) lists_.occupants[4 * lane + i] = 0;
    });
    each_index(attacks_.piece_count, [&](int i) {
      const int cell = attacks_.pieces[i];
      const int piece = board_.cells[cell];
      const auto type = static_cast<PieceType>(piece & 15);
      const bool ours = piece >> 4 == us_;
      const bool weak = attacks_.by(us_ ^ 1, cell).any() == ours;
      lists_.occupants[cell] = 1 + 4 * kind_of(type) + (ours ? 0 : 2) + (weak ? 1 : 0);
      if (!ours && type != kPawn && type != kKing && (weak || is_major(piece))) {
        lists_.targets[fetch_add(lists_.target_count, 1)] = cell;
      }
    });
  }

  // Eight lanes to each of four targets.
  YOMIKIRI_PORTABLE void mark_targets(int first) const {
    struct Ray {
      bool going;
      int cell, step;
      Word mark;
    };
    const auto start = [&](int lane) {
      const int index = first + (lane >> 3);
      const bool going = index < lists_.target_count;
      return Ray{going, going ? lists_.targets[index] : 0, board_.step(lane & 7),
                 1U << (mark::kTargetShift + (lane & 7))};
    };
    const auto advance = [&](Ray& ray) {
      set_bits(lists_.marks[ray.cell += ray.step], ray.mark);
      ray.going = board_.cells[ray.cell] == 0;
    };
    each_walk(start, advance, [](const Ray&) {});
  }

  YOMIKIRI_PORTABLE int offset(int cell, int origin) const {
    const int files = file_at(cell) - file_at(origin);
    return 17 * abs(files) + 8 + (1 - 2 * us_) * (cell - origin - 10 * files);
  }

  YOMIKIRI_PORTABLE int lines(int to) const {
    const Word marks = lists_.marks[to];
    const auto bits = [&](int first_direction) {
      const int targets = bit_count(marks >> (mark::kTargetShift + first_direction) & 15);
      return (targets > 1 ? 3 : targets) +
             ((marks >> (Reach::kSlideShift + first_direction) & 15) != 0 ? 4 : 0);
    };
    int all = bits(0) + 8 * bits(4);
    if (ply_.hands[us_].has(kLance)) {
      const int ahead = board_.cells[board_.blocker(to, 2 * us_ - 1)];
      if (ahead >> 4 == (us_ ^ 1) && (ahead & 15) != kPawn) all += 64;
    }
    return all;
  }

  template <typename Visit>
  YOMIKIRI_PORTABLE void of_destination(int to, Visit visit) const {
    const Viewer viewer(us_, board_.kings[us_]);
    const Hold ours = attacks_.by(us_, to);
    const Hold theirs = attacks_.by(us_ ^ 1, to);
    const int safety = theirs.any() ? 1 + max(ours.pieces(), ours.any() ? 1 : 0) : 0;
    const int last = ply_.move != 0 ? offset(to, to_of(ply_.move)) : kOffsets;
    visit(kSquare + in_play_ + viewer.square(to));
    visit(kToTheirKing + (3 * on_them_ + min(safety, 2)) * kOffsets +
          offset(to, board_.kings[us_ ^ 1]));
    visit(kToOurKing + on_us_ * kOffsets + offset(to, board_.kings[us_]));
    visit(kToLastMove + 2 * last + min(safety, 1));
    visit(kControl + kControls * theirs.control() + ours.control());
    visit(kLines + 128 * safety + lines(to));
    visit(kPhase + phase_);

    const int first = kNeighbour + safety * Layout::kDirections * kOccupants;
    const auto neighbour = [&](int direction, int files, int ranks) {
      const int row = first + direction * kOccupants;
      const int cell = to + (1 - 2 * us_) * ranks;
      // Two ranks ahead of the last would be the next file's first.
      const bool beyond = ranks == -2 && viewer.rank(to) == 0;
      visit(row + (beyond ? 0 : lists_.occupants[cell + 10 * files]));
      if (files != 0) visit(row + (beyond ? 0 : lists_.occupants[cell - 10 * files]));
    };
    for_each_direction(neighbour);
  }

  template <typename Visit>
  YOMIKIRI_PORTABLE void of_origin(int move, Visit visit) const {
    const int from = from_of(move);
    if (is_drop(move)) return visit(kHeld + min(held(ply_.hands[us_], from), 4) - 1);
    const Hold ours = attacks_.by(us_, from);
    const int defence = (ours.any() ? 1 : 0) + ours.pieces();
    const int still_attacked = attacks_.by(us_ ^ 1, to_of(move)).any() ? 1 : 0;
    visit(kFromSquare + in_play_ + Viewer(us_, board_.kings[us_]).square(from));
    visit(kFromControl + (4 * attacks_.by(us_ ^ 1, from).control() + defence) * 2 + still_attacked);
    visit(kFromOurKing + on_us_ * kOffsets + offset(from, board_.kings[us_]));
    visit(kFromTheirKing + offset(from, board_.kings[us_ ^ 1]));
    visit(kStep + offset(to_of(move), from));
  }

  const Mailbox& board_;
  const Attacks& attacks_;
  const Ply& ply_;
  PolicyLists& lists_;
  int us_;
  int on_us_, on_them_, phase_, in_play_;
};

}  // namespace yomikiri::train::cuda
