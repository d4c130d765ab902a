#include "match/openings/maker.h"

#include <fmt/core.h>

#include <algorithm>
#include <cstdlib>
#include <map>
#include <set>

#include "base/text.h"
#include "match/contestant.h"
#include "match/workers.h"
#include "shogi/moves/movegen.h"
#include "shogi/text/names.h"
#include "yomikiri/error.h"

namespace yomikiri::match {
namespace {

constexpr std::int64_t kChoicesPerMove = 8;
constexpr int kMaxFailuresInARow = 500;

Limit lengthened(Limit limit) {
  limit.nodes *= 8;
  limit.movetime *= 8;
  if (limit.depth > 0) limit.depth += 3;
  return limit;
}

DeclaredOption multi_pv_option(Contestant& player) {
  for (const DeclaredOption& option : player.declared_options()) {
    if (option.name == "MultiPV" || option.name == "USI_MultiPV") return option;
  }
  throw InputError("openings need an engine with a MultiPV option");
}

class LineMaker {
 public:
  explicit LineMaker(const OpeningRecipe& recipe)
      : recipe_(recipe), player_(recipe.engine, {}), multi_pv_(multi_pv_option(player_)) {}

  // Nothing if this attempt strays.
  std::optional<Game> attempt(Random random) {
    begin_searches(std::min(kChoicesPerMove, multi_pv_.max.value_or(kChoicesPerMove)));
    Game game = recipe_.start;
    for (int ply = 0; ply < recipe_.plies; ++ply) {
      const std::vector<Move> moves = good_moves(game);
      if (moves.empty()) return std::nullopt;
      game.play(moves[random.below(moves.size())]);
    }
    if (in_check(game.board())) return std::nullopt;
    begin_searches(1);
    for (const Limit& limit : {recipe_.engine.limit, lengthened(recipe_.engine.limit)}) {
      const std::optional<ReportedScore> score = consult(game, limit).report.score;
      if (!score || score->is_mate || std::abs(score->value) > recipe_.max_score)
        return std::nullopt;
    }
    return game;
  }

 private:
  void begin_searches(std::int64_t lines) {
    player_.set_options({{multi_pv_.name, std::to_string(lines)}});
    player_.begin_game(0);
  }

  // A side that is falling behind keeps to its best move, which holds the line near level.
  std::vector<Move> good_moves(const Game& game) {
    const SearchReply reply = consult(game, recipe_.engine.limit);
    if (!reply.report.score || reply.report.score->is_mate) return {};
    const std::int64_t best = reply.report.score->value;
    const std::int64_t floor = std::max(best - recipe_.max_loss, -recipe_.max_score);
    std::vector<Move> moves;
    const auto add = [&](std::string_view text) {
      const std::optional<Move> move = parse_usi_move(text);
      if (move && is_legal(game.board(), *move) && std::ranges::count(moves, *move) == 0) {
        moves.push_back(*move);
      }
    };
    add(reply.best_move);
    for (const auto& [rank, choice] : reply.choices) {
      if (!choice.score.is_mate && choice.score.value >= floor) add(choice.move);
    }
    return moves;
  }

  // Empty if the game is over.
  SearchReply consult(const Game& game, const Limit& limit) {
    if (game.result().is_over()) return {};
    const GameClock clock(limit);
    std::optional<SearchReply> reply =
        player_.think(game, clock.go_command(game.board().side(), clock),
                      recipe_.engine.timeout + limit.movetime);
    if (!reply) throw EngineFault(EngineFault::kHang, "gave no move within its timeout");
    return std::move(*reply);
  }

  const OpeningRecipe& recipe_;
  Contestant player_;
  DeclaredOption multi_pv_;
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
      while (!workers.is_stopping() && !workers.alone([&] { return collector.is_done(); })) {
        const std::int64_t attempt = attempts++;
        std::optional<Game> game = maker.attempt(Random::for_part(recipe.seed, attempt));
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
