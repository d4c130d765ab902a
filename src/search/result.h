// What a search answers.
#pragma once

#include <cstdint>
#include <functional>
#include <string>
#include <vector>

#include "search/score.h"
#include "shogi/text/names.h"

namespace yomikiri::search {

enum class Bound : std::uint8_t { kNone, kUpper, kLower, kExact };

struct Line {
  int depth = 0;
  int selective_depth = 0;
  int score = 0;  // See score.h
  Bound bound = Bound::kExact;
  std::vector<Move> pv;  // Never empty
};

struct Info {
  std::vector<Line> lines;  // Best first; at most Settings::multi_pv
  std::uint64_t nodes = 0;  // Moves made, by all threads
  std::int64_t milliseconds = 0;
  int hashfull = 0;  // Per mille
};

// `lines` is empty when there is no legal move or the game is declared won. Otherwise the first
// line starts with `best`.
struct Result : Info {
  enum Action : std::uint8_t { kMove, kResign, kDeclareWin };

  Action action = kResign;
  Move best{};    // Also set when resigning, unless there is no legal move
  Move ponder{};  // The expected reply, or no move

  // The move, "resign" or "win", as USI has them.
  std::string usi_text() const {
    return action == kMove ? to_usi(best) : action == kResign ? "resign" : "win";
  }
};

// Both are called on a search thread. They must not throw or call the engine, except for stop().
struct Callbacks {
  std::function<void(const Info&)> on_info;      // After each iteration; may be empty
  std::function<void(const Result&)> on_result;  // Exactly once; its lines are the last word
};

}  // namespace yomikiri::search
