#include "match/opening_maker.h"

#include <fmt/core.h>

#include <cstdlib>
#include <map>
#include <set>

#include "base/error.h"
#include "base/text.h"
#include "match/player.h"
#include "match/workers.h"
#include "shogi/movegen.h"
#include "shogi/names.h"

namespace yomikiri::match {
namespace {

constexpr int kRandomMoveTries = 2;
constexpr int kMaxFailuresInARow = 500;

Limit lengthened(Limit limit) {
  limit.nodes *= 8;
  limit.movetime *= 8;
  if (limit.depth > 0) limit.depth += 3;
  return limit;
}

class LineMaker {
 public:
  explicit LineMaker(const OpeningRecipe& recipe) : recipe_(recipe), player_(recipe.engine, {}) {}

  // Nothing if this attempt strays.
  std::optional<Game> attempt(std::uint64_t seed) {
    Random random(seed);
    player_.begin_game(seed);
    Game game = recipe_.start;
    std::optional<Advice> advice = consult(game, recipe_.engine.limit);
    for (int ply = 0; advice && ply < recipe_.plies; ++ply) {
      advice = advance(game, *advice, random);
    }
    if (!is_level(advice) || in_check(game.board())) return std::nullopt;
    if (!is_level(consult(game, lengthened(recipe_.engine.limit)))) return std::nullopt;
    return game;
  }

 private:
  struct Advice {
    Move best;
    int score;
  };

  bool is_level(const std::optional<Advice>& advice) const {
    return advice && std::abs(advice->score) <= recipe_.max_score;
  }

  // Plays one move, and returns the advice for the next.
  std::optional<Advice> advance(Game& game, const Advice& advice, Random& random) {
    const MoveList moves(game.board());
    const int tries = random.below(2) == 0 ? kRandomMoveTries : 0;
    for (int i = 0; i < tries; ++i) {
      game.play(moves[random.below(moves.size())]);
      const std::optional<Advice> reply = consult(game, recipe_.engine.limit);
      if (reply && advice.score + reply->score <= recipe_.max_loss) return reply;
      game.undo();
    }
    game.play(advice.best);
    return consult(game, recipe_.engine.limit);
  }

  // Nothing if the game is decided.
  std::optional<Advice> consult(const Game& game, const Limit& limit) {
    if (game.result().reason != GameResult::kOngoing) return std::nullopt;
    const GameClock clock(limit);
    const std::optional<SearchReply> reply =
        player_.think(game, clock.go_command(game.board().side(), clock),
                      recipe_.engine.timeout + limit.movetime);
    if (!reply) throw EngineFault(EngineFault::kHang, "gave no move within its timeout");
    const std::optional<Move> best = parse_usi_move(reply->best_move);
    if (!best || !is_legal(game.board(), *best)) return std::nullopt;
    const std::optional<ReportedScore>& score = reply->report.score;
    if (!score) throw InputError("the engine gives no scores, so it cannot judge openings");
    return score->is_mate ? std::nullopt : std::optional(Advice{*best, score->value});
  }

  const OpeningRecipe& recipe_;
  Player player_;
};

// Takes attempts in the order of their numbers, so that the threads do not affect the result.
class OpeningCollector {
 public:
  explicit OpeningCollector(std::size_t wanted) : wanted_(wanted) {}

  bool is_done() const { return lines_.size() == wanted_ || failures_ == kMaxFailuresInARow; }
  const std::vector<std::string>& lines() const { return lines_; }

  void add(std::int64_t attempt, std::optional<Game> game) {
    waiting_[attempt] = std::move(game);
    while (!is_done() && waiting_.contains(next_)) {
      const std::optional<Game> found = std::move(waiting_.extract(next_++).mapped());
      ++failures_;
      if (!found || !positions_.insert(to_sfen(found->board())).second) continue;
      lines_.push_back(found->usi_position().substr(std::string_view("position ").size()));
      failures_ = 0;
    }
  }

 private:
  std::size_t wanted_;
  std::map<std::int64_t, std::optional<Game>> waiting_;
  std::int64_t next_ = 0;
  int failures_ = 0;
  std::set<std::string> positions_;
  std::vector<std::string> lines_;
};

}  // namespace

std::vector<std::string> make_openings(const OpeningRecipe& recipe,
                                       const ProgressCallback& on_progress) {
  if (recipe.engine.is_random_mover || recipe.engine.limit.has_clock()) {
    throw InputError("openings need an engine that is limited by nodes=, depth= or movetime=");
  }
  OpeningCollector collector(recipe.count);
  std::atomic<std::int64_t> attempts = 0;
  Workers workers;
  try {
    workers.run(recipe.concurrency, [&] {
      LineMaker maker(recipe);
      while (!workers.failed() && !workers.alone([&] { return collector.is_done(); })) {
        const std::int64_t attempt = attempts++;
        std::optional<Game> game = maker.attempt(Random(recipe.seed).next() + attempt);
        workers.alone([&] {
          collector.add(attempt, std::move(game));
          const auto done = static_cast<double>(collector.lines().size());
          if (on_progress) {
            on_progress({"openings", "lines", done / static_cast<double>(recipe.count), done});
          }
        });
      }
    });
  } catch (const EngineFault& fault) {
    throw InputError(fmt::format("engine {} {}", quote(recipe.engine.program), fault.what()));
  }
  return collector.lines();
}

}  // namespace yomikiri::match
