// Mates, mate threats and brinkmates. docs/mate.md has the rules. With one thread, everything here
// runs on the caller's and starts no other.
#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "yomikiri/position.h"

namespace yomikiri {

struct MateOptions {
  double seconds = 30;
  bool shorten = true;     // False: stop at the first proof
  bool fill_hand = false;  // Give the defender every remaining piece, as composed problems do
  int threads = 1;
  std::size_t hash_mib = 256;
  std::uint64_t nodes = 0;    // 0: no limit
  bool for_composer = false;  // Also fill in the result from `composer_moves` on
  // Asked about every millisecond, on the caller's thread. What is known by then is returned.
  std::function<bool()> is_stopped{};
};

// Another defence, and the mate that follows. Plies count from 1, at the start of the problem.
struct MateVariation {
  int ply = 0;
  std::vector<std::string> moves;  // From that defence to the mate
  int length = 0;                  // From the start of the problem
  std::map<Position::PieceType, int> left_in_hand{};
  std::vector<MateVariation> variations{};  // That branch from this one
};

// A check that is not the answer's.
struct MateAlternative {
  int ply = 0;
  std::vector<std::string> moves;  // From that check to the mate; the check alone if unsettled
  int length = 0;                  // From the start of the problem; 0 if unsettled
  std::string kind;  // "cook", "detour", "order", "free-choice", "last-move" or "unsettled"
};

struct MateRefutation {
  std::string check;
  std::string defence;  // Empty if time ran out
};

struct MateResult {
  enum class Verdict { kMate, kNoMate, kTimeout };

  Verdict verdict = Verdict::kTimeout;
  std::vector<std::string> moves;
  bool shortest = false;  // It is proved that no mate is shorter
  std::uint64_t nodes = 0;

  // The answer that a magazine would print; empty if time ran out.
  std::optional<std::vector<std::string>> composer_moves{};
  std::map<Position::PieceType, int> left_in_hand{};  // At the end of that line
  std::vector<std::string> other_first_moves{};       // That also mate
  std::vector<std::string> undecided_first_moves{};
  bool composer_settled = false;  // No mate is shorter than that line, and no defence longer
  std::vector<MateVariation> variations{};
  std::vector<MateAlternative> cooks{};
  std::vector<MateAlternative> alternatives{};  // Of every kind but "cook"
  std::optional<bool> sound{};                  // Empty if it is not settled
  std::vector<std::string> flaws{};             // "no-mate", "cook", "left-in-hand"
  // The disputed rules that the length depends on: "taken-by-another-piece", "moved-interposer".
  std::vector<std::string> conventions{};
  std::vector<Position::Square> unneeded_pieces{};
  std::vector<MateRefutation> refutations{};  // Of every check, if there is no mate
};

// Looks for a mate by the side to move in which its every move is a check.
MateResult solve_mate(const Position& position, const MateOptions& options = {});

// Whether the side that has just moved threatens mate (詰めろ): whether it would mate if the side
// to move passed. A check is no threat. `for_composer` has no effect.
MateResult find_mate_threat(const Position& position, const MateOptions& options = {});

struct MateDefence {
  MateResult::Verdict verdict = MateResult::Verdict::kTimeout;  // Whether the check still mates
  // kMate: the answer from the best defence on. It is empty if this is mate already, futile
  // interpositions aside. kNoMate: one move, which escapes. kTimeout: one move that is not refuted.
  std::vector<std::string> moves;
  bool settled = false;  // False if time ran out, even if only while looking for a longer defence
  std::uint64_t nodes = 0;
};

// The best defence of the side to move, by the composer's rules. Throws InputError unless that side
// is in check.
MateDefence defend_mate(const Position& position, const MateOptions& options = {});

struct SolutionVerdict {
  enum class Verdict { kRight, kWrong, kTimeout };

  Verdict verdict = Verdict::kTimeout;
  int ply = 0;  // The first that is wrong
  // "illegal", "no-check", "no-mate", "slower-mate", "futile", "shorter-defence", "left-in-hand" or
  // "unfinished"
  std::string fault{};
  std::string better{};  // The right move at that ply, or what refutes the wrong one; may be empty
};

// Judges a solution by the composer's rules. Throws InputError for text that is no USI move.
SolutionVerdict check_mate_solution(const Position& problem, const std::vector<std::string>& moves,
                                    const MateOptions& options = {});

struct BrinkmateResult {
  enum class Verdict { kBrinkmate, kNone, kTimeout };

  Verdict verdict = Verdict::kTimeout;
  std::vector<std::string> moves;   // Against the longest defence, up to the brinkmate
  std::vector<std::string> threat;  // The mate that is then threatened
  bool shortest = false;
  bool has_mate = false;  // The side to move also mates outright
  std::uint64_t nodes = 0;
};

// Looks for a brinkmate (必至) by the side to move within `plies`. Throws InputError unless that is
// from 1 to 99.
BrinkmateResult solve_brinkmate(const Position& position, int plies,
                                const MateOptions& options = {});

}  // namespace yomikiri
