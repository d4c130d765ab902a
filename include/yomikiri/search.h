#pragma once

#include <cstdint>
#include <filesystem>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "yomikiri/position.h"

namespace yomikiri {

// A number outside its range counts as the nearest within it.
struct PlayerOptions {
  int threads = 1;  // With 1, no thread is started
  std::size_t hash_mib = 16;
  int lines = 1;                    // MultiPV
  std::filesystem::path network{};  // Empty: the built-in one
  int fv_scale = 0;                 // Of an nn.bin file. 0: what its files say, or else 16
  std::string_view
      network_bytes{};  // A network file's content, in place of `network`. It is copied.

  int skill = 20;                // From 0 to 20, the full strength
  std::filesystem::path book{};  // A .db file; empty: none
  int book_moves = 16;           // The last move number that is looked up in it
  std::optional<std::uint64_t>
      seed{};                 // Of the skill's and the book's choices; empty: different every run
  int move_overhead_ms = 10;  // Kept back from the clock for the caller's own delays

  // Gets lines such as that the table is smaller than asked.
  std::function<void(std::string_view)> on_notice{};

  // From the built-in book: the id of one of openings(); "random", "static-rook" or "ranging-rook"
  // to be surprised; or "none". "auto" is "random" below full skill and "none" at it.
  std::string opening = "auto";

  // The progress.bin and the eval_options.txt that go with `network_bytes`, if any.
  std::string_view progress_bytes{};
  std::string_view eval_options_bytes{};
};

// A strategy of the built-in book, with its castle.
struct Opening {
  std::string id;
  std::string english;
  std::string japanese;
  bool is_ranging_rook = false;
};

std::vector<Opening> openings();

// The search ends at the first limit it meets; 0 is no limit. With none, it runs until stop() or
// depth 120.
struct SearchLimits {
  // As in USI's "go". The player decides how much of its time to spend.
  struct Clock {
    std::int64_t black_ms = 0;
    std::int64_t white_ms = 0;
    std::int64_t black_increment_ms = 0;
    std::int64_t white_increment_ms = 0;
    std::int64_t byoyomi_ms = 0;
  };

  int depth = 0;
  std::uint64_t nodes = 0;
  std::int64_t milliseconds = 0;
  std::optional<Clock> clock{};
  std::vector<std::string> moves{};  // If any, only these are searched, and the book is not asked

  // Asked every few hundred nodes, on the caller's thread. It must not throw. True ends the search.
  std::function<bool()> is_stopped{};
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
  std::int64_t milliseconds = 0;
  std::string ponder_move{};  // The expected reply; may be empty
  bool from_book = false;
};

// It searches on the caller's thread. Players share nothing, so a program may hold many.
class Player {
 public:
  // Gets the result so far after each iteration. What it throws ends the search, and is passed on.
  using Callback = std::function<void(const SearchResult&)>;

  explicit Player(const PlayerOptions& options = {});  // Throws InputError.
  Player(Player&&) noexcept;
  Player& operator=(Player&&) noexcept;
  ~Player();

  // Throws InputError if one of `limits.moves` is illegal.
  SearchResult search(const Position& position, const SearchLimits& limits,
                      const Callback& on_iteration = {});

  // Ends the search, from its callback or from another thread. Nothing else may be called during
  // one.
  void stop();

  // In centipawns for the side to move, without a search.
  int evaluate(const Position& position);

  void set_skill(int skill);
  void set_lines(int lines);
  void set_opening(std::string_view opening);  // Throws InputError.

  // Its kind and shape, such as "HalfKP 256x2-32-32".
  std::string network_description() const;

  // Forgets what earlier searches learned.
  void new_game();

 private:
  struct State;

  std::unique_ptr<State> state_;
};

// For a program that only analyses.
using Searcher = Player;
using SearcherOptions = PlayerOptions;

}  // namespace yomikiri
