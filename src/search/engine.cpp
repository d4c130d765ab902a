#include "search/engine.h"

#include <fmt/core.h>

#include <algorithm>

#include "search/move_choice.h"
#include "search/thread_pool.h"
#include "search/tuning.h"
#include "shogi/zobrist.h"

namespace yomikiri::search {
namespace {

Settings within_range(Settings settings) {
  settings.threads = std::clamp(settings.threads, 1, kMaxThreads);
  settings.hash_mib = std::clamp<std::int64_t>(settings.hash_mib, 1, kMaxHashMib);
  settings.multi_pv = std::clamp(settings.multi_pv, 1, kMaxMultiPv);
  settings.skill_level = std::clamp(settings.skill_level, 0, kFullSkill);
  return settings;
}

std::vector<RootMove> moves_to_search(const Board& board, const Limits& limits,
                                      const Settings& settings) {
  if (limits.search_moves.empty()) return root_moves(board, settings);
  std::vector<RootMove> moves;
  for (const Move move : MoveList(board)) {
    if (std::ranges::count(limits.search_moves, move) > 0) moves.emplace_back(move);
  }
  return moves.empty() ? root_moves(board, settings) : moves;
}

// The lines of the first `count` moves, as far as they have been searched.
std::vector<Line> best_lines(const std::vector<RootMove>& moves, int count) {
  std::vector<Line> lines;
  for (const RootMove& move : std::span(moves).first(count)) {
    if (move.line.depth > 0) lines.push_back(move.line);
  }
  // A search that was broken off leaves lines of two depths. Its best stays first.
  std::ranges::stable_sort(lines.begin() + 1, lines.end(), std::greater{}, &Line::score);
  return lines;
}

}  // namespace

class Engine::Impl {
 public:
  std::optional<std::string> configure(const Settings& wanted) {
    const Settings before = std::exchange(shared_.settings, within_range(wanted));
    const Settings& settings = shared_.settings;
    const bool first = !std::exchange(is_configured_, false);
    const bool new_threads = first || settings.threads != before.threads;
    const bool new_table = first || settings.hash_mib != before.hash_mib;
    // The table comes last, as it is what can shrink to fit.
    if (new_table) shared_.table.release();
    std::string message;
    if (new_threads) {
      pool_.resize(settings.threads);
      if (pool_.size() < settings.threads) {
        message = fmt::format("cannot start {} threads; using {}", settings.threads, pool_.size());
      }
    }
    if (new_threads || settings.network != before.network || settings.fv_scale != before.fv_scale) {
      for (int i = 0; i < pool_.size(); ++i) {
        pool_.worker(i).tree().set_evaluator(Evaluator(settings.network, settings.fv_scale));
      }
    }
    if (first || !scores_agree(settings, before)) forget();
    if (new_table) {
      const std::int64_t got = shared_.table.resize(settings.hash_mib, pool_.size());
      if (got < settings.hash_mib) {
        message += fmt::format("{}not enough memory for a hash of {} MiB; using {} MiB",
                               message.empty() ? "" : "; ", settings.hash_mib, got);
      }
    }
    if (first || settings.seed != before.seed) random_ = Random(seed_or_entropy(settings.seed));
    is_configured_ = true;
    return message.empty() ? std::nullopt : std::optional(message);
  }

  void forget() {
    if (!std::exchange(has_searched_, false)) return;
    shared_.table.clear(pool_.size());
    for (int i = 0; i < pool_.size(); ++i) pool_.worker(i).tree().forget();
  }

  void begin(const Game& game, const Limits& limits, Stopwatch started) {
    if (!is_configured_) configure(shared_.settings);
    has_searched_ = true;
    task_.game = &game;
    task_.moves = moves_to_search(game.board(), limits, shared_.settings);
    task_.max_depth = limits.depth > 0 ? limits.depth : kMaxDepth;
    task_.soft_nodes = limits.soft_nodes;
    task_.statistics = limits.statistics;
    side_ = game.board().side();
    move_number_ = game.move_number();
    shared_.table.start_search();
    shared_.control.begin(limits, plan(limits.clock), started);
  }

  Result run(const InfoCallback& on_info) {
    Result result = think(on_info);
    shared_.control.wait_until_result_is_wanted();
    result.milliseconds = shared_.control.milliseconds();
    if (on_info) result.hashfull = shared_.table.permille_full();
    return result;
  }

  void ponderhit(const std::optional<Clock>& clock) { shared_.control.ponderhit(plan(clock)); }

  Shared& shared() { return shared_; }

 private:
  std::optional<TimePlan> plan(const std::optional<Clock>& clock) const {
    if (!clock) return std::nullopt;
    return plan_time(*clock, side_, move_number_, shared_.settings, shared_.parameters);
  }

  Info progress(std::vector<Line> lines, std::uint64_t unreported_nodes) const {
    lines.resize(std::min<std::size_t>(lines.size(), shared_.settings.multi_pv));
    return {std::move(lines), shared_.control.nodes() + unreported_nodes,
            shared_.control.milliseconds()};
  }

  // The result, if the position needs no search.
  std::optional<Result> immediate_result() const {
    const Board& board = task_.game->board();
    const EnteringKingRule rule = shared_.settings.entering_king_rule;
    Result result;
    if (declare(board, rule) == Declaration::kWin) {
      result.action = Result::kDeclareWin;
      return result;
    }
    if (task_.moves.empty()) return result;
    result.best = rule == EnteringKingRule::kTry ? try_move(board) : Move{};
    if (std::ranges::count(task_.moves, result.best, &RootMove::move) == 0) return std::nullopt;
    result.action = Result::kMove;
    result.lines = {{1, 1, mate_in(1), Bound::kExact, {result.best}}};
    return result;
  }

  Result think(const InfoCallback& on_info) {
    const Settings& settings = shared_.settings;
    if (std::optional<Result> result = immediate_result()) return *result;

    const MoveChoice choice(settings, move_number_);
    task_.line_count = std::min(std::max(settings.multi_pv, choice.lines_needed()),
                                static_cast<int>(task_.moves.size()));
    const Worker& trusted = pool_.search(task_, [&] {
      Worker& leader = pool_.worker(0);
      if (!on_info) return;
      Info info =
          progress(best_lines(leader.moves(), task_.line_count), leader.tree().unreported_nodes());
      info.hashfull = shared_.table.permille_full();
      on_info(info);
    });

    std::vector<Line> lines = best_lines(trusted.moves(), task_.line_count);
    const bool resigns = lines.front().bound != Bound::kLower &&
                         to_centipawns(lines.front().score) <= -settings.resign_value;
    std::vector<int> scores;
    scores.reserve(lines.size());
    for (const Line& line : lines) scores.push_back(line.score);
    const auto chosen = lines.begin() + choice.choose(scores, random_);
    std::rotate(lines.begin(), chosen, chosen + 1);

    Result result{progress(std::move(lines), 0)};
    const std::vector<Move>& pv = result.lines.front().pv;
    result.action = resigns ? Result::kResign : Result::kMove;
    result.best = pv[0];
    result.ponder = pv.size() > 1 ? pv[1] : stored_reply(result.best);
    return result;
  }

  Move stored_reply(Move move) {
    const Board board = task_.game->board().after(move);
    TableEntry entry;
    shared_.table.probe(kZobrist.key(board), 1, entry);
    return entry.move && is_legal(board, entry.move) ? entry.move : Move{};
  }

  Shared shared_;
  Task task_;
  Color side_ = kBlack;
  int move_number_ = 1;
  Random random_{0};
  bool is_configured_ = false;
  bool has_searched_ = false;
  ThreadPool pool_{shared_};
};

Engine::Engine() : impl_(std::make_unique<Impl>()) {}
Engine::~Engine() = default;

std::optional<std::string> Engine::configure(const Settings& settings) {
  return impl_->configure(settings);
}
const Settings& Engine::settings() const { return impl_->shared().settings; }

void Engine::new_game() { impl_->forget(); }

void Engine::begin(const Game& game, const Limits& limits, Stopwatch started) {
  impl_->begin(game, limits, started);
}
Result Engine::run(const InfoCallback& on_info) { return impl_->run(on_info); }

void Engine::stop() { impl_->shared().control.stop(); }
void Engine::ponderhit(const std::optional<Clock>& clock) { impl_->ponderhit(clock); }

bool Engine::set_tunable(std::string_view name, int value) {
  return assign_tunable(impl_->shared().parameters, name, value);
}

bool scores_agree(const Settings& first, const Settings& second) {
  return first.network == second.network && first.fv_scale == second.fv_scale &&
         first.entering_king_rule == second.entering_king_rule &&
         first.max_moves_to_draw == second.max_moves_to_draw;
}

}  // namespace yomikiri::search
