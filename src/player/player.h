// The one player that USI, the command line, self-play, the review and the library all hold.
#pragma once

#include <atomic>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "base/random.h"
#include "book/book_choice.h"
#include "book/openings.h"
#include "eval/evaluator.h"
#include "mate/solver.h"
#include "search/engine.h"
#include "search/tuning.h"

namespace yomikiri::player {

struct Options {
  search::Settings search{};  // With the network, the skill and the seed. The mate solver takes its
                              // threads and hash.
  std::shared_ptr<const Book> book{};
  BookPolicy book_policy{};
  std::vector<search::Tunable> tunables{};
  // One of opening_names(). The automatic one is any at a weak level and none at full strength,
  // and yields to `book`; the others outrank it.
  std::string opening{kAutomaticOpening};
};

// A line for the user, such as that the table is smaller than asked. It starts with "warning: " or
// "error: " if it is one.
using Notice = std::function<void(std::string_view)>;

// It works on the caller's thread, and starts others only as helpers. While it searches, only
// stop() and ponderhit() may be called. Players share nothing, so a process may hold many.
class Player {
 public:
  // These two are cheap: the options are applied by prepare(), or by the next search.
  explicit Player(Options options = {}, Notice notice = {});
  void set_options(Options options);
  const Options& options() const { return options_; }

  // Starts the helpers and allocates the table, which is smaller if memory is short. If even that
  // fails it throws std::bad_alloc, as every search does until there is room.
  void prepare();

  // Forgets all that earlier searches learned.
  void new_game() { engine_.new_game(); }

  // A book move, or else the result of a search.
  search::Result search(const Game& game, const search::Limits& limits,
                        const search::InfoCallback& on_info = {});

  // The same in two steps, for a front that gives the second to another thread. begin() returns a
  // book move, and then there is nothing to run. See search::Engine.
  std::optional<search::Result> begin(const Game& game, const search::Limits& limits,
                                      Stopwatch started = {});
  search::Result run(const search::InfoCallback& on_info = {}) { return engine_.run(on_info); }

  // From any thread, or from the callback.
  void stop();
  void ponderhit(const std::optional<search::Clock>& clock) { engine_.ponderhit(clock); }

  // For the side to move, without a search.
  int evaluate(const Board& board);

  // The solver's table takes the place of the search's, so that the two never add up.
  mate::Solution solve_mate(const Board& board, const mate::Request& request);

 private:
  void prepare_on_the_clock(double milliseconds);
  void configure_engine(std::int64_t hash_mib);
  std::optional<search::Result> book_move(const Game& game);
  std::optional<search::Result> planned_move(const Game& game, const search::Limits& limits,
                                             std::optional<double> milliseconds);
  void begin_search(const Game& game, const search::Limits& limits, Stopwatch started = {});
  void tell(std::string_view text) const;

  Options options_;
  Notice notice_;
  Random random_;
  std::atomic<bool> is_stopped_ = false;  // Since begin(), which may search more than once

  search::Engine engine_;
  bool is_prepared_ = false;
  bool has_table_ = false;
  std::unique_ptr<Evaluator> evaluator_;
  std::unique_ptr<mate::Solver> solver_;
};

}  // namespace yomikiri::player
