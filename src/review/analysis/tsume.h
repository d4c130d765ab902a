// The mate solver, as a review asks it.
#pragma once

#include <array>
#include <cstdint>
#include <functional>
#include <optional>
#include <unordered_map>

#include "mate/solver.h"
#include "review/value.h"

namespace yomikiri::review {

struct Proof {
  std::optional<bool> holds{};  // Empty: not settled
  Line line{};                  // If it holds; for the side to move

  bool is_proved() const { return holds.value_or(false); }
  bool is_refuted() const { return !holds.value_or(true); }
};

// It remembers a whole game, so a proof near the end makes the earlier ones cheap. A question that
// was not settled goes on from where it stopped, if it is asked with more nodes.
class TsumeFinder {
 public:
  TsumeFinder();

  // Once `is_stopped`, nothing more is settled. It may be empty.
  void new_game(std::function<bool()> is_stopped);

  // Whether the side to move mates by checks alone.
  Proof mates(const Board& board, std::int64_t nodes);

  // Whether the side to move is in check, and every evasion leads to a tsume.
  Proof is_mated(const Board& board, std::int64_t nodes);

  // Whether the side to move would be mated if it passed. A check is no threat.
  std::optional<bool> is_threatened(const Board& board, std::int64_t nodes);

  // `check` leads to a position of which is_mated() has proved `mated`.
  void carry_back(const Board& board, Move check, const Proof& mated);

  // These shorten a proof that mates() or is_mated() gave, which then give the shorter one.
  void shorten_mate(const Board& board, std::int64_t nodes);
  void shorten_defence(const Board& board, std::int64_t nodes);

  std::int64_t nodes() const { return nodes_; }  // In this game

 private:
  struct Answer {
    Proof proof;
    std::int64_t nodes = 0;  // The most that it was asked with
    bool was_shortened = false;
  };

  Answer& answer_for(const Board& board);
  mate::Solution solve(const Board& board, std::int64_t nodes, bool shorten);

  std::array<mate::Solver, 2> solvers_;  // By attacker
  std::array<bool, 2> knows_the_game_{};
  std::unordered_map<std::uint64_t, Answer> answers_;  // By the position's key
  std::int64_t nodes_ = 0;
  std::function<bool()> is_stopped_;
};

}  // namespace yomikiri::review
