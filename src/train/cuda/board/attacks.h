// The attack map: from which directions, and by what, each cell is attacked. Pins are ignored.
#pragma once

#include "train/cuda/board/mailbox.h"

namespace yomikiri::train::cuda {

// One side's attacks on a cell.
struct Hold {
  static constexpr Word kWays = 0x3FF;  // Whence pieces other than the king come
  static constexpr Word kByKnight = 0x300;
  static constexpr Word kBacked = 1 << 10;  // A slider stands behind one of them
  static constexpr Word kByKing = 1 << 11;
  static constexpr Word kByMajor = 1 << 12;
  static constexpr Word kByGeneral = 1 << 13;
  static constexpr Word kByLanceOrKnight = 1 << 14;
  static constexpr Word kByPawn = 1 << 15;

  Word bits;

  // By the piece that `mark` names, or a cheaper one.
  YOMIKIRI_PORTABLE bool up_to(Word mark) const { return bits >= mark; }
  YOMIKIRI_PORTABLE bool any() const { return up_to(kByKing); }
  YOMIKIRI_PORTABLE bool once() const { return up_to(kByMajor); }
  YOMIKIRI_PORTABLE bool twice() const { return bit_count(bits & kWays) > 1; }

  // These are as in eval/attack_map.h.
  YOMIKIRI_PORTABLE int pieces() const { return min(bit_count(bits & kWays), 2); }
  YOMIKIRI_PORTABLE int cheapest() const { return highest_bit(bits >> 10 | 1); }
  YOMIKIRI_PORTABLE int control() const { return cheapest() + (twice() ? 8 : 0); }
};

// A Word for each cell.
struct CellWords {
  Four<Word> fours[kLanes];

  YOMIKIRI_PORTABLE Word& operator[](int cell) { return reinterpret_cast<Word*>(fours)[cell]; }
  YOMIKIRI_PORTABLE Word operator[](int cell) const {
    return reinterpret_cast<const Word*>(fours)[cell];
  }
  YOMIKIRI_PORTABLE void clear() {
    each_lane([&](int lane) { fours[lane] = {}; });
  }
};

// The board must hold no more pieces than a set has.
struct Attacks {
  static constexpr int kMostPieces = 40;

  CellWords holds;  // Black's in the low half
  std::uint8_t pieces[kMostPieces];
  std::uint8_t sliders[2][4];  // Rooks and bishops, then lances; a wall for each that is missing
  int slider_counts[2];
  int piece_count;
  Word pawn_files;  // Black's in the low half

  YOMIKIRI_PORTABLE Hold by(int side, int cell) const {
    return {holds[cell] >> 16 * side & 0xFFFF};
  }
  YOMIKIRI_PORTABLE bool has_pawn_on_file(int side, int cell) const {
    return (pawn_files >> (16 * side + file_at(cell)) & 1) != 0;
  }

  YOMIKIRI_PORTABLE void find(const Mailbox& board) {
    each_lane([&](int lane) { sliders[lane >> 2 & 1][lane & 3] = 0; });
    slider_counts[0] = slider_counts[1] = 0;
    holds.clear();
    const int count = list_pieces(board);
    Word files = 0;
    YOMIKIRI_ROLLED for (int first = 0; first < count; first += kLanes) {
      files |= lane_or([&](int lane) {
        return first + lane < count ? add_steps(board, pieces[first + lane]) : 0;
      });
    }
    pawn_files = files;
    meet();
    add_slides(board);
  }

 private:
  YOMIKIRI_PORTABLE int list_pieces(const Mailbox& board) {
    int count = 0;
    YOMIKIRI_UNROLLED for (int first = kFirstCell; first <= kLastCell; first += kLanes) {
      const Word occupied =
          ballot([&](int lane) { return board.cells[first + lane] % kWall != 0; });
      each_lane([&](int lane) {
        const int place = count + bit_count(occupied & ((1U << lane) - 1));
        if ((occupied >> lane & 1) != 0) pieces[place] = first + lane;
      });
      count += bit_count(occupied);
    }
    return piece_count = count;
  }

  // Returns its bit of pawn_files.
  YOMIKIRI_PORTABLE Word add_steps(const Mailbox& board, int cell) {
    const int piece = board.cells[cell];
    const int shift = piece & 16;
    const Reach reach = board.reach(piece);
    const Word mark = reach.mark() << shift;
    const Word way = (piece & 15) == kKing ? 0 : 1 << shift;
    const Word steps = reach.bits & ~reach.slide_directions();
    YOMIKIRI_UNROLLED for (int direction = 0; direction < 8; ++direction) {
      if ((steps >> direction & 1) != 0) {
        set_bits(holds[cell + step_of(direction)], mark | way << direction);
      }
    }
    if ((piece & 15) == kKnight) {
      const int sign = shift != 0 ? -1 : 1;
      set_bits(holds[cell + sign * step_of(8)], mark | way << 8);
      set_bits(holds[cell + sign * step_of(10)], mark | way << 9);
    }
    if (reach.slide_directions() != 0) {
      const int group = (piece & 15) == kLance ? 1 : 0;
      sliders[group][fetch_add(slider_counts[group], 1)] = cell;
    }
    return (piece & 15) == kPawn ? way << file_at(cell) : 0;
  }

  // A lane for each of the eight sliders' four rays.
  YOMIKIRI_PORTABLE void add_slides(const Mailbox& board) {
    struct Ray {
      bool going;
      int cell, direction, step, shift;
      Word mark;
      int met = kWall;
    };
    const auto start = [&](int lane) {
      const int cell = sliders[lane >> 4][lane >> 2 & 3];
      const int piece = board.cells[cell];
      const Reach reach = board.reach(piece);
      const int direction = (lane & 3) + ((piece & 7) == kBishop ? 4 : 0);
      return Ray{
          reach.slides(direction), cell,       direction,
          board.step(direction),   piece & 16, (reach.mark() | 1 << direction) << (piece & 16)};
    };
    const auto advance = [&](Ray& ray) {
      ray.met = board.cells[ray.cell += ray.step];
      set_bits(holds[ray.cell], ray.mark);
      ray.going = ray.met == 0;
    };
    each_walk(start, advance, [&](const Ray& ray) {
      if ((ray.met & 48) == ray.shift && board.reach(ray.met).touches(ray.direction)) {
        set_bits(holds[ray.cell + ray.step], Hold::kBacked << ray.shift);
      }
    });
  }
};

}  // namespace yomikiri::train::cuda
