// What a warp keeps while it plays a game.
#pragma once

#include "train/cuda/board/policy_rows.h"
#include "train/cuda/card.h"

namespace yomikiri::train::cuda {

inline constexpr int kMostPlies = 24;  // Of a search
inline constexpr int kOnePly = 16;

// These mean what they do in search/score.h.
inline constexpr int kMate = 32000;
inline constexpr int kInfinite = kMate + 1;
inline constexpr int kMateBound = kMate - 256;
inline constexpr int kMostStatic = 24000;
inline constexpr int kWonRepetition = 28000;

enum class Stage : std::uint8_t { kTableMove, kListCaptures, kCaptures, kListOthers, kOthers };

struct alignas(8) Frame : Ply {
  std::uint64_t key;  // Without the hands
  Word last_pick;
  std::int16_t alpha, beta, best, eval;
  std::int16_t depth;
  std::int16_t full_depth;  // Without its reduction
  std::uint16_t best_move, table_move, killer, list_size;
  std::uint8_t checks_suffered[2];  // In a row, by side
  std::uint8_t searched;
  std::uint8_t picked;  // Of the other moves
  Stage stage;
  bool pv, reduced, scouting;
};

struct Seen {
  Word key;
  Hand black_hand;
};

struct Progress {
  bool in_hand;
  int side;
  int ply;
  int winning_plies;
  int saved_work[2];
};

// In shared memory.
struct Desk {
  union {
    PieceRows piece_rows;
    AttackRows attack_rows;
    PolicyLists lists;
  };
  Attacks attacks;
  int mapped_ply;  // Whose attacks those are, or -1
  Mailbox board;
  Frame frames[kMostPlies];
  Seen seen[64];      // By ply of the game
  Contestant player;  // To move at the root
  Progress game;
  int root_move, root_score;
};

enum Bound : std::uint8_t { kNoBound, kUpper, kLower, kExact };

struct alignas(16) TableEntry {
  std::uint64_t key;
  std::int16_t score, eval;
  std::uint16_t move;
  std::uint16_t depth_and_bound;
};

// In global memory, beside the sums of each ply.
struct Seat {
  static constexpr int kTableSize = 8192;
  static constexpr int kHistorySize = 2048;

  TableEntry table[kTableSize];
  Word lists[kMostPlies][kMostMoves];
  int history[kHistorySize];
  Contestant players[2];
  Record record;
  Desk parked;  // Between turns
};

}  // namespace yomikiri::train::cuda
