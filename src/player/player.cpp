#include "player/player.h"

#include <fmt/core.h>

#include <algorithm>

#include "base/os/machine.h"
#include "player/skill.h"
#include "search/time_plan.h"
#include "yomikiri/error.h"

namespace yomikiri::player {
namespace {

// The most that this move may take, if time limits it. A ponder search may be answered at once.
std::optional<double> milliseconds_for(const Game& game, const search::Limits& limits,
                                       const search::Settings& settings) {
  if (limits.infinite) return std::nullopt;
  if (limits.movetime_ms > 0) return static_cast<double>(limits.movetime_ms);
  if (!limits.clock) return limits.ponder ? std::optional(0.0) : std::nullopt;
  return search::plan_time(*limits.clock, game.board().side(), game.move_number(), settings).most;
}

search::Result result_of(const BookMove& entry) {
  search::Line line;
  line.depth = line.selective_depth = std::max(entry.depth.value_or(0), 0);
  line.score = std::clamp(entry.score, -search::kMaxStaticScore, search::kMaxStaticScore);
  line.pv = {entry.move};
  if (entry.reply) line.pv.push_back(entry.reply);
  search::Result result;
  result.lines = {line};
  result.action = search::Result::kMove;
  result.best = entry.move;
  result.ponder = entry.reply;
  result.from_book = true;
  return result;
}

}  // namespace

Player::Player(Options options, Notice notice)
    : options_(std::move(options)),
      notice_(std::move(notice)),
      random_(seed_or_entropy(options_.search.seed)) {}

void Player::set_options(Options options) {
  const search::Settings before = std::exchange(options_, std::move(options)).search;
  const search::Settings& now = options_.search;
  if (now.seed != before.seed) random_ = Random(seed_or_entropy(now.seed));
  if (now.network != before.network || now.fv_scale != before.fv_scale) evaluator_.reset();
  if (now.threads != before.threads || now.hash_mib != before.hash_mib) solver_.reset();
  is_prepared_ = false;
}

void Player::prepare() {
  if (!is_prepared_) configure_engine(options_.search.hash_mib);
}

// Allocating or clearing gigabytes takes seconds. So the table stays as it is, and if there is no
// usable one, a small one stands in: several times what a search of this length can fill.
void Player::prepare_on_the_clock(double milliseconds) {
  constexpr std::int64_t kLeastMib = 16;
  constexpr double kMibPerMillisecond = 0.06;
  if (is_prepared_) return;
  const std::int64_t wanted = options_.search.hash_mib;
  const std::int64_t quick =
      std::max(kLeastMib, static_cast<std::int64_t>(milliseconds * kMibPerMillisecond));
  const bool can_keep =
      wanted > quick && has_table_ && scores_agree(engine_.settings(), options_.search);
  const std::int64_t size = can_keep ? engine_.settings().hash_mib : std::min(wanted, quick);
  if (size != wanted) {
    tell(fmt::format("warning: the clock is running, so the hash has {} MiB for now and not {}",
                     size, wanted));
  }
  configure_engine(size);
}

void Player::configure_engine(std::int64_t hash_mib) {
  solver_.reset();
  for (const search::Tunable& tunable : options_.tunables) {
    engine_.set_tunable(tunable.name, tunable.value);
  }
  search::Settings settings = options_.search;
  settings.hash_mib = hash_mib;
  has_table_ = false;
  const std::optional<std::string> message = engine_.configure(settings);
  has_table_ = true;
  is_prepared_ = hash_mib == options_.search.hash_mib;
  if (message) tell("warning: " + *message);
}

search::Result Player::search(const Game& game, const search::Limits& limits,
                              const search::InfoCallback& on_info) {
  if (std::optional<search::Result> from_book = begin(game, limits)) return std::move(*from_book);
  return run(on_info);
}

std::optional<search::Result> Player::begin(const Game& game, const search::Limits& limits,
                                            Stopwatch started) {
  is_stopped_ = false;
  const bool may_use_book = !limits.infinite && limits.search_moves.empty();
  const bool is_file_first =
      options_.opening == kAutomaticOpening || options_.opening == kNoOpening;
  std::optional<search::Result> from_file;
  if (may_use_book && options_.book) from_file = book_move(game);
  if (from_file && is_file_first) return from_file;

  const std::optional<double> time = milliseconds_for(game, limits, options_.search);
  if (time) {
    prepare_on_the_clock(*time);
  } else {
    prepare();
  }
  if (may_use_book) {
    if (std::optional<search::Result> planned = planned_move(game, limits, time)) return planned;
  }
  if (!from_file) begin_search(game, within_sight(limits, game, options_.search, random_), started);
  return from_file;
}

void Player::begin_search(const Game& game, const search::Limits& limits, Stopwatch started) {
  engine_.begin(game, limits, started);
  if (is_stopped_) engine_.stop();
}

void Player::stop() {
  is_stopped_ = true;
  engine_.stop();
}

// A strategy knows nothing of the other side's moves, so a short search must agree to each step.
std::optional<search::Result> Player::planned_move(const Game& game, const search::Limits& limits,
                                                   std::optional<double> milliseconds) {
  constexpr int kMostLost = search::from_centipawns(220);
  constexpr std::uint64_t kNodesPerSearch = 1500;
  std::string_view opening = options_.opening;
  if (opening == kAutomaticOpening) {
    opening = options_.search.skill_level < search::kFullSkill ? kAnyOpening : kNoOpening;
  }
  if (opening == kNoOpening) return std::nullopt;
  const std::vector<Move> planned = planned_moves(game, opening, random_);
  if (planned.empty()) return std::nullopt;

  const auto search_among = [&](std::vector<Move> moves) {
    search::Limits brief;
    brief.soft_nodes = kNodesPerSearch;
    brief.nodes = limits.nodes;
    brief.is_stopped = limits.is_stopped;
    if (milliseconds && !limits.ponder)
      brief.movetime_ms = 1 + static_cast<std::int64_t>(*milliseconds / 8);
    brief.search_moves = std::move(moves);
    begin_search(game, brief);
    return engine_.run();
  };
  const search::Result best = search_among({});
  if (best.action != search::Result::kMove || search::is_decisive(best.lines.front().score))
    return std::nullopt;
  const int margin = kMostLost * options_.search.evaluation().scale() / kStandardScale;
  for (const Move move : planned) {
    search::Result result = search_among({move});
    result.from_book = true;
    if (result.lines.front().score >= best.lines.front().score - margin) return result;
  }
  return std::nullopt;
}

std::optional<search::Result> Player::book_move(const Game& game) {
  BookCandidates candidates;
  try {
    candidates = book_candidates(*options_.book, game, options_.book_policy);
  } catch (const InputError& error) {
    tell(fmt::format("error: {}", error.what()));
  }
  if (!candidates.objection.empty()) {
    tell(fmt::format("the book's moves here are {}", candidates.objection));
  }
  if (candidates.moves.empty()) return std::nullopt;
  return result_of(pick_book_move(candidates.moves, options_.book_policy, random_));
}

int Player::evaluate(const Board& board) {
  if (!evaluator_) {
    evaluator_ = std::make_unique<Evaluator>(options_.search.network, options_.search.fv_scale);
  }
  evaluator_->reset(board);
  return evaluator_->evaluate(board);
}

mate::Solution Player::solve_mate(const Board& board, const mate::Request& request) {
  is_prepared_ = false;
  if (std::exchange(has_table_, false)) {
    search::Settings idle = engine_.settings();
    idle.hash_mib = 1;
    engine_.configure(idle);
  }
  if (!solver_) {
    solver_ = std::make_unique<mate::Solver>(std::max(options_.search.threads, 1),
                                             affordable_bytes(options_.search.hash_mib));
  }
  return solver_->solve(board, request);
}

void Player::tell(std::string_view text) const {
  if (notice_) notice_(text);
}

}  // namespace yomikiri::player
