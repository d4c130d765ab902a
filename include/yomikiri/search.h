#pragma once

#include <cstdint>
#include <filesystem>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "yomikiri/position.h"

namespace yomikiri {

struct SearcherOptions {
  int threads = 1;
  std::size_t hash_mib = 16;
  int lines = 1;                    // MultiPV
  std::filesystem::path network{};  // Empty: the built-in one
  int fv_scale = 0;                 // Of an nn.bin file. 0: what its files say, or else 16
};

// The search ends at the first limit it meets; 0 is no limit. With none, it runs until stop() or
// depth 120.
struct SearchLimits {
  int depth = 0;
  std::uint64_t nodes = 0;
  std::int64_t milliseconds = 0;
};

// Scores are for the side to move.
struct SearchLine {
  std::vector<std::string> moves;
  int depth = 0;
  int centipawns = 0;
  std::optional<int> mate_plies;  // Negative for the side that is mated
};

struct SearchResult {
  std::string best_move;  // Or "resign", or "win" for a declaration
  std::vector<SearchLine> lines;
  std::uint64_t nodes = 0;
};

// Searchers share nothing, so a program may hold many.
class Searcher {
 public:
  explicit Searcher(const SearcherOptions& options = {});  // Throws InputError.
  Searcher(Searcher&&) noexcept;
  Searcher& operator=(Searcher&&) noexcept;
  ~Searcher();

  SearchResult search(const Position& position, const SearchLimits& limits);

  // Ends a search that another thread is waiting for.
  void stop();

  // Forgets what earlier searches learned.
  void new_game();

 private:
  struct State;

  std::unique_ptr<State> state_;
};

}  // namespace yomikiri
