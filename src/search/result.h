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
  int hashfull = 0;  // Per mille. Only measured for a search that has a callback.
};

// `lines` is empty when there is no legal move or the game is declared won. Otherwise the first
// line starts with `best`.
struct Result : Info {
  enum Action : std::uint8_t { kMove, kResign, kDeclareWin };

  Action action = kResign;
  Move best{};    // Also set when resigning, unless there is no legal move
  Move ponder{};  // The expected reply, or no move
  bool from_book = false;

  // The move, "resign" or "win", as USI has them.
  std::string usi_text() const {
    return action == kMove ? to_usi(best) : action == kResign ? "resign" : "win";
  }
};

// Called after each iteration, on the thread that searches. It may call stop(). What it throws ends
// the search and reaches the caller.
using InfoCallback = std::function<void(const Info&)>;

}  // namespace yomikiri::search
