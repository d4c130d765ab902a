// The rows that the inputs of attacks turn on, for both sides at once. eval/native/attack_inputs.h
// says what they mean.
#pragma once

#include "train/cuda/board/attacks.h"
#include "train/cuda/board/piece_rows.h"

namespace yomikiri::train::cuda {

struct AttackRows {
  RowLists lists;
  // By king and cell: a bit each for a bishop and a rook that could safely check from there
  alignas(8) std::uint8_t checking_cells[2][kCells];
  std::uint8_t attacked[Attacks::kMostPieces];  // Other than pawns and kings
  int attacked_count;
  Word hanging;  // Each side's count in a byte, then its count of rooks and bishops
};

class AttackFinder : native::AttackLayout {
 public:
  YOMIKIRI_PORTABLE AttackFinder(const Mailbox& board, const Attacks& attacks, const Ply& ply,
                                 AttackRows& out)
      : board_(board), attacks_(attacks), ply_(ply), out_(out) {}

  YOMIKIRI_PORTABLE void find(int side) const {
    out_.lists.clear();
    out_.attacked_count = 0;
    out_.hanging = 0;
    each_lane([&](int lane) {
      YOMIKIRI_UNROLLED for (int i = 0; i < 8; ++i) {
        out_.checking_cells[lane >> 4][8 * (lane & 15) + i] = 0;
      }
    });
    each_index(attacks_.piece_count, [&](int i) { threats_to(attacks_.pieces[i]); });
    YOMIKIRI_ROLLED for (int first = 0; first < out_.attacked_count; first += 4) trapped(first);
    each_index(2 * kLanes, [&](int i) { king_zone(i >> 5, i & 31); });
    const Word drops = lane_or([&](int lane) { return look_from_king(lane >> 4, lane & 15); });
    const Word flights = ballot([&](int lane) { return is_flight(lane >> 4, lane & 15); });
    meet();
    const Word moves = majors();
    each_lane([&](int lane) {
      const int us = lane >> 4;
      const int check = lane & 15;
      const int row = check == 9 ? hanging(us, side)
                      : check < 9 && can_check(us, check, drops >> 16 * us, moves >> 2 * us)
                          ? kChecks + 4 * check + min(bit_count(flights >> 16 * us & 255), 3)
                          : -1;
      if (row >= 0) add(us, row);
    });
  }

 private:
  // Where a ray from the king offers a safe check: a drop next to it, by direction; a drop ahead,
  // on any file or rank, or on a diagonal; a knight's drop, and its move.
  static constexpr Word kDropAhead = 1 << 8;
  static constexpr Word kDropStraight = 1 << 9;
  static constexpr Word kDropDiagonal = 1 << 10;
  static constexpr Word kKnightDrop = 1 << 11;
  static constexpr Word kKnightMove = 1 << 12;

  YOMIKIRI_PORTABLE static int kind(int piece) {
    return kind_of(static_cast<PieceType>(piece & 15));
  }
  YOMIKIRI_PORTABLE Viewer viewer(int us) const { return {us, board_.kings[us]}; }
  YOMIKIRI_PORTABLE void add(int view, int input) const {
    *out_.lists.grow(view, 1) = ParameterLayout::kAttackRow + input;
  }

  // Where a piece of ours could not go, or would be lost, or taken by one up to `cheaper`.
  YOMIKIRI_PORTABLE bool is_barred(int us, int cell, Word cheaper) const {
    const int piece = board_.cells[cell];
    const Hold theirs = attacks_.by(us ^ 1, cell);
    return piece == kWall || is_owned_by(us, piece) || theirs.up_to(cheaper) ||
           (theirs.any() && !attacks_.by(us, cell).twice());
  }

  YOMIKIRI_PORTABLE void threats_to(int cell) const {
    const int piece = board_.cells[cell];
    const int us = piece >> 4;
    const int type = piece & 15;
    if (type != kPawn) pawn_drop(us, cell);
    const Hold attack = attacks_.by(us ^ 1, cell);
    if (!attack.any() || type == kKing) return;
    const Hold defence = attacks_.by(us, cell);
    const int hold = !defence.any() ? 0 : defence.pieces() >= attack.pieces() ? 2 : 1;
    const int threat = kThreats + (kind(piece) * 5 + attack.cheapest() - 1) * 3 + hold;
    std::uint16_t* rows = out_.lists.grow(us, 2);
    rows[0] = ParameterLayout::kAttackRow + threat;
    rows[1] = ParameterLayout::kAttackRow + kThreatSquares + 2 * viewer(us).square(cell) + hold / 2;
    add(us ^ 1, kPieceKinds * 5 * 3 + threat);
    if (type == kPawn) return;
    out_.attacked[fetch_add(out_.attacked_count, 1)] = cell;
    const Word cheaper = is_major(piece)   ? Hold::kByGeneral
                         : type <= kKnight ? Hold::kByPawn
                                           : Hold::kByLanceOrKnight;
    if (!defence.any() || attack.up_to(cheaper)) {
      fetch_add(out_.hanging, (is_major(piece) ? 257U : 1U) << 16 * us);
    }
  }

  YOMIKIRI_PORTABLE void pawn_drop(int us, int cell) const {
    const int drop = cell + 2 * us - 1;
    if (board_.cells[drop] != 0 || attacks_.has_pawn_on_file(us ^ 1, cell) ||
        !ply_.hands[us ^ 1].has(kPawn)) {
      return;
    }
    const bool stands = attacks_.by(us ^ 1, drop).any() || !attacks_.by(us, drop).any();
    add(us, kPawnDrops + 2 * kind(board_.cells[cell]) + (stands ? 1 : 0));
  }

  // Eight lanes to each of four attacked pieces.
  YOMIKIRI_PORTABLE void trapped(int first) const {
    const Word ways_out = ballot([&](int lane) {
      const int index = first + (lane >> 3);
      if (index >= out_.attacked_count) return true;
      int cell = out_.attacked[index];
      const int piece = board_.cells[cell];
      const int direction = (piece & 15) == kKnight ? 8 + (lane & 3) : lane & 7;
      const Reach reach = board_.reach(piece);
      if (!reach.touches(direction)) return false;
      do {
        cell += board_.step(direction);
        if (!is_barred(piece >> 4, cell, Hold::kByLanceOrKnight)) return true;
      } while (board_.cells[cell] == 0 && reach.slides(direction));
      return false;
    });
    each_lane([&](int lane) {
      if (lane >= 4 || (ways_out >> 8 * lane & 255) != 0) return;
      const int cell = out_.attacked[first + lane];
      const int piece = board_.cells[cell];
      const int attacker = attacks_.by(piece >> 4 ^ 1, cell).cheapest() - 1;
      add(piece >> 4, kTrapped + 5 * kind(piece) + attacker);
    });
  }

  YOMIKIRI_PORTABLE void king_zone(int us, int place) const {
    const int king = board_.kings[us];
    const int sign = 1 - 2 * us;
    const int files = place * 13 >> 6;  // A fifth
    const int file = file_at(king) + (viewer(us).mirrored ? -sign : sign) * (files - 2);
    const int rank = rank_at(king) + sign * (place - 5 * files - 2);
    if (place >= 25 || !is_on_board(file, rank)) return;
    const int cell = cell_at(file, rank);
    const Hold attack = attacks_.by(us ^ 1, cell);
    if (!attack.once()) return;
    const int piece = board_.cells[cell];
    const int occupant = piece == 0 ? 0 : piece >> 4 == us ? 1 : 2;
    add(us, kKingZone + ((place * 3 + occupant) * 3 + attacks_.by(us, cell).pieces()) * 2 +
                attack.pieces() - 1);
  }

  YOMIKIRI_PORTABLE bool is_flight(int us, int direction) const {
    const int cell = board_.kings[us] + board_.step(direction & 7);
    const int piece = board_.cells[cell];
    return piece != kWall && !is_owned_by(us, piece) && !attacks_.by(us ^ 1, cell).any();
  }

  // Adds the ray's pin, and notes its checking cells. Returns its other checks, in that side's
  // half.
  YOMIKIRI_PORTABLE Word look_from_king(int us, int direction) const {
    const int king = board_.kings[us];
    const bool jumps = direction >= 8;
    if (direction >= kDirections || (jumps && (direction % 2 != us || viewer(us).rank(king) < 2))) {
      return 0;
    }
    const Word far_drop = jumps            ? kKnightDrop
                          : direction >= 4 ? kDropDiagonal
                                           : kDropStraight | (direction == us ? kDropAhead : 0);
    Word checks = 0;
    int cell = king;
    int piece = 0;
    YOMIKIRI_ROLLED for (bool next = !jumps; piece == 0; next = false) {
      piece = board_.cells[cell += board_.step(direction)];
      const Hold theirs = attacks_.by(us ^ 1, cell);
      if (piece != kWall && !attacks_.by(us, cell).once()) {
        if (piece == 0 && (!next || theirs.any())) checks |= far_drop | (next ? 1 << direction : 0);
        if (!is_owned_by(us ^ 1, piece) && (!next || theirs.twice())) {
          if (jumps && (theirs.bits & Hold::kByKnight) != 0) checks |= kKnightMove;
          if (!jumps) out_.checking_cells[us][cell] = next ? 3 : direction >= 4 ? 1 : 2;
        }
      }
      if (jumps) break;
    }
    if (board_.has_slider_behind(cell, direction, us ^ 1)) {
      add(us, kPins + (piece >> 4 == us ? 0 : kPieceKinds) + kind(piece));
    }
    return checks << 16 * us;
  }

  // Adds the mobility of each rook and bishop, with eight lanes to each. Returns two bits for each
  // king: whether a bishop can safely check it, and a rook.
  YOMIKIRI_PORTABLE Word majors() const {
    Word checks = 0;  // A lane's own; from bit 4, whether each has a safe move into the zone
    const Word tallies = lane_sum([&](int lane) {
      int cell = attacks_.sliders[0][lane >> 3];
      const int piece = board_.cells[cell];
      const int us = piece >> 4;
      const int direction = lane & 7;
      const Reach reach = board_.reach(piece);
      Word safe = 0;
      YOMIKIRI_ROLLED for (bool going = reach.touches(direction); going;) {
        cell += board_.step(direction);
        going = board_.cells[cell] == 0 && reach.slides(direction);
        checks |= (out_.checking_cells[us ^ 1][cell] & ((piece & 7) - kBishop + 1)) << 2 * (us ^ 1);
        if (is_barred(us, cell, Hold::kByGeneral)) continue;
        ++safe;
        if (rank_at(turned_for(us, cell)) < 3) checks |= 16 << (lane >> 3);
      }
      return safe << (lane & 24);
    });
    const Word flags = lane_or([&](int) { return checks; });
    each_lane([&](int lane) {
      if (lane >= attacks_.slider_counts[0]) return;
      const int piece = board_.cells[attacks_.sliders[0][lane]];
      const int major = (piece & 7) - kBishop + (piece >> 2 & 2);
      const int moves = min(static_cast<int>(tallies >> 8 * lane & 255), 15);
      add(piece >> 4, kMobility + (major * 16 + moves) * 2 + (flags >> (4 + lane) & 1));
    });
    return flags;
  }

  YOMIKIRI_PORTABLE bool can_check(int us, int check, Word rays, Word moves) const {
    if (check > 6) return (moves >> (check - 7) & 1) != 0;
    if (check == 6) return (rays & kKnightMove) != 0;
    const int type = kLance + check;
    const Word wanted = type == kLance    ? kDropAhead
                        : type == kKnight ? kKnightDrop
                        : type == kBishop ? kDropDiagonal
                        : type == kRook   ? kDropStraight
                                          : board_.reach(piece_of(us, type)).bits & 255;
    return (rays & wanted) != 0 && held(ply_.hands[us ^ 1], type) != 0;
  }

  // Its input, or -1.
  YOMIKIRI_PORTABLE int hanging(int us, int side) const {
    const int counts = static_cast<int>(out_.hanging >> 16 * us & 0xFFFF);
    if (counts == 0) return -1;
    return kHanging + 4 * (min(counts & 255, 3) - 1) + (counts > 255 ? 2 : 0) +
           (side == us ? 1 : 0);
  }

  const Mailbox& board_;
  const Attacks& attacks_;
  const Ply& ply_;
  AttackRows& out_;
};

}  // namespace yomikiri::train::cuda
