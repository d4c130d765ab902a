// The inputs of our networks that come from attacks: what hangs, how exposed the viewer's king is,
// and how free its major pieces are. A network would need a great many games to work these out from
// where the pieces stand. They are found anew for each position; docs/network.md lists them.
#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <span>

#include "eval/attack_map.h"
#include "eval/native/layout.h"
#include "eval/view.h"
#include "shogi/moves/king_safety.h"
#include "shogi/moves/movegen.h"

namespace yomikiri::native {

class AttackInputs : public AttackLayout {
 public:
  // There are none before this. Both kings must be on the board.
  void find(const Board& board) {
    const AttackMap map(board);
    std::array ends = {inputs_[kBlack].data(), inputs_[kWhite].data()};
    Finder<kBlack>{board, map, ends[kBlack], ends[kWhite]}.find();
    Finder<kWhite>{board, map, ends[kWhite], ends[kBlack]}.find();
    for (const Color view : kColors) counts_[view] = ends[view] - inputs_[view].data();
  }

  std::span<const std::uint16_t> operator[](Color view) const {
    return {inputs_[view].data(), counts_[view]};
  }

 private:
  // The squares within two steps of a king.
  static constexpr auto kZones = [] {
    std::array<Bitboard, kSquareCount> zones{};
    for (const Square king : kSquares) {
      zones[king] = squares_where([=](Square square) {
        const int files = file_of(square) - file_of(king);
        const int ranks = rank_of(square) - rank_of(king);
        return files * files <= 4 && ranks * ranks <= 4;
      });
    }
    return zones;
  }();

  // By 20 plus the difference of two squares of a zone.
  static constexpr auto kZonePlaces = [] {
    std::array<std::uint8_t, 41> places{};
    for (int place = 0; place < 25; ++place) places[place / 5 * 9 + place % 5] = place;
    return places;
  }();

  template <Color kUs>
  struct Finder {
    static constexpr Color kThem = ~kUs;

    const Board& board;
    const AttackMap& map;
    std::uint16_t*& out;
    std::uint16_t*& their_out;
    Square king = board.king(kUs);
    View view{board, kUs};
    Bitboard empty = kAllSquares.without(board.occupied());
    // Ours, without the pawns and the king.
    Bitboard pieces = board.pieces(kUs).without(board.pawns() | only(king));
    // Where a piece of ours could not go, or would be lost or traded down.
    Bitboard barred =
        board.pieces(kUs) | map[kThem].up_to_knights | map[kThem].any.without(map[kUs].twice);

    void find() {
      threats();
      trapped();
      hanging();
      king_zone();
      safe_checks();
      mobility();
      pins();
      if (board.hand(kThem).has(kPawn)) pawn_drops();
    }

    void add(int input) { *out++ = input; }
    void add_if(bool wanted, int input) {
      *out = input;
      out += wanted ? 1 : 0;
    }
    int kind_at(Square square) const { return kind_of(type_of(board.at(square))); }

    void threats() {
      for (const Square square : (board.pieces(kUs) & map[kThem].any).without(only(king))) {
        const Control attack = map.control(kThem, square);
        const Control defence = map.control(kUs, square);
        const int held = (defence.any() ? 1 : 0) +
                         (defence.any() && defence.pieces() >= attack.pieces() ? 1 : 0);
        const int threat =
            (kind_at(square) * 5 + static_cast<int>(attack.cheapest()) - 1) * 3 + held;
        add(kThreats + threat);
        *their_out++ = kThreats + kPieceKinds * 5 * 3 + threat;
        add(kThreatSquares + 2 * view(square) + held / 2);
      }
    }

    void trapped() {
      for (const Square square : pieces& map[kThem].any) {
        const Bitboard moves = attacks(kUs, type_of(board.at(square)), square, board.occupied());
        const int attacker = static_cast<int>(map.control(kThem, square).cheapest()) - 1;
        add_if(moves.without(barred).empty(), kTrapped + 5 * kind_at(square) + attacker);
      }
    }

    // Only one piece can be saved, and only on our turn.
    void hanging() {
      const AttackMap::Side& theirs = map[kThem];
      const Bitboard majors = board.rooks() | board.bishops();
      const Bitboard lost =
          pieces & (theirs.any.without(map[kUs].any) | theirs.pawns |
                    theirs.up_to_knights.without(board.lances() | board.knights()) |
                    (theirs.up_to_generals & majors));
      const int count = std::min(lost.count(), 3);
      add_if(count > 0, kHanging + 4 * (count - 1) + (lost.intersects(majors) ? 2 : 0) +
                            (board.side() == kUs ? 1 : 0));
    }

    void king_zone() {
      for (const Square square : kZones[king] & map[kThem].once) {
        const Piece piece = board.at(square);
        const int occupant = (piece != kNoPiece ? 1 : 0) << (color_of(piece) == kThem ? 1 : 0);
        const int place = kZonePlaces[20 + view(square) - view(king)];
        add(kKingZone + ((place * 3 + occupant) * 3 + map.control(kUs, square).pieces()) * 2 +
            map.control(kThem, square).pieces() - 1);
      }
    }

    // Checks by a piece that we could not take for free.
    void safe_checks() {
      const int flights =
          std::min(king_attacks(king).without(board.pieces(kUs) | map[kThem].any).count(), 3);
      const Bitboard for_drops =
          empty.without(map[kUs].once | king_attacks(king).without(map[kThem].any));
      const Bitboard diagonal = bishop_attacks(king, board.occupied());
      const Bitboard straight = rook_attacks(king, board.occupied());
      const auto note = [&](int check, bool possible) {
        add_if(possible, kChecks + 4 * check + flights);
      };
      const auto drop = [&](PieceType type, Bitboard squares) {
        note(type - kLance, board.hand(kThem).has(type) && squares.intersects(for_drops));
      };
      drop(kLance, straight & open_board_attacks(kUs, kLance, king));
      drop(kKnight, step_attacks(kUs, kKnight, king));
      drop(kSilver, step_attacks(kUs, kSilver, king));
      drop(kBishop, diagonal);
      drop(kRook, straight);
      drop(kGold, step_attacks(kUs, kGold, king));

      const Bitboard for_moves = kAllSquares.without(board.pieces(kThem) | map[kUs].once |
                                                     king_attacks(king).without(map[kThem].twice));
      std::array<Bitboard, 2> reached{};
      for (const auto& [attacks, type] : map[kThem].majors()) {
        reached[(type & 7) - kBishop] |= attacks & for_moves;
      }
      note(6, (map[kThem].knights & for_moves).intersects(step_attacks(kUs, kKnight, king)));
      note(7, reached[0].intersects(diagonal | king_attacks(king)));
      note(8, reached[1].intersects(straight | king_attacks(king)));
    }

    void mobility() {
      for (const auto& [attacks, type] : map[kUs].majors()) {
        const Bitboard safe = attacks.without(barred | map[kThem].up_to_generals);
        const int kind = (type & 7) - kBishop + (is_promoted(type) ? 2 : 0);
        add(kMobility + (kind * 16 + std::min(safe.count(), 15)) * 2 +
            (safe.intersects(promotion_zone(kUs)) ? 1 : 0));
      }
    }

    void pins() {
      for (const Square square : king_safety(board, kUs).shields) {
        add(kPins + (color_of(board.at(square)) == kUs ? 0 : kPieceKinds) + kind_at(square));
      }
    }

    // Our pieces, other than pawns, in front of which the enemy may drop a pawn.
    void pawn_drops() {
      const Bitboard hit = ahead(kThem, drop_squares(board, kThem, kPawn, empty));
      for (const Square square : hit&(pieces | only(king))) {
        const Square drop = ahead(kUs, square);
        const bool stands = map.control(kThem, drop).any() || !map.control(kUs, drop).any();
        add(kPawnDrops + 2 * kind_at(square) + (stands ? 1 : 0));
      }
    }
  };

  std::array<std::array<std::uint16_t, kMaxActive>, 2> inputs_;
  std::array<std::size_t, 2> counts_{};
};

}  // namespace yomikiri::native
