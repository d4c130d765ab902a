#include "match/results/standings.h"

#include "shogi/text/names.h"

namespace yomikiri::match {
namespace {

std::optional<double> ratio_if_any(double amount, double per) {
  return per > 0 ? std::optional(amount / per) : std::nullopt;
}

double in_seconds(Microseconds time) { return std::chrono::duration<double>(time).count(); }

}  // namespace

void Effort::add(const PlayedGame& game, Color color) {
  granted_seconds_ += in_seconds(game.granted[color]);
  for (std::size_t i = 0; i < game.moves.size(); ++i) {
    if (game.mover(i) != color) continue;
    const PlayedMove& move = game.moves[i];
    ++moves_;
    ++moves_by_tenth_ms_[move.elapsed.count() / 100];
    seconds_ += in_seconds(move.elapsed);
    if (move.report.nodes) {
      nodes_ += static_cast<double>(*move.report.nodes);
      seconds_with_nodes_ += in_seconds(move.elapsed);
    }
    // Once a mate is seen, depths race to the engine's maximum.
    if (move.report.depth && !(move.report.score && move.report.score->is_mate)) {
      depths_ += *move.report.depth;
      ++moves_with_depth_;
    }
  }
}

std::optional<double> Effort::mean_ms() const {
  return ratio_if_any(1000 * seconds_, static_cast<double>(moves_));
}

std::optional<double> Effort::median_ms() const {
  std::int64_t passed = 0;
  for (const auto& [tenths, count] : moves_by_tenth_ms_) {
    passed += count;
    if (2 * passed >= moves_) return static_cast<double>(tenths) / 10;
  }
  return std::nullopt;
}

std::optional<double> Effort::longest_ms() const {
  if (moves_ == 0) return std::nullopt;
  return static_cast<double>(moves_by_tenth_ms_.rbegin()->first) / 10;
}

std::optional<double> Effort::mean_depth() const {
  return ratio_if_any(depths_, moves_with_depth_);
}

std::optional<double> Effort::nodes_per_second() const {
  return ratio_if_any(nodes_, seconds_with_nodes_);
}

std::optional<double> Effort::clock_share() const {
  return ratio_if_any(seconds_, granted_seconds_);
}

void EngineStanding::add(const PlayedGame& game, Color color) {
  const Outcome& outcome = game.outcome;
  effort.add(game, color);
  ++(!outcome.winner ? draws : outcome.winner == color ? wins : losses);
  if (outcome.winner == ~color && is_fault(outcome.ending)) ++faults[outcome.ending];
}

std::int64_t Standings::faults() const {
  std::int64_t total = 0;
  for (const auto& [ending, count] : endings) total += is_fault(ending) ? count : 0;
  return total;
}

bool Standings::add(const PlayedGame& game) {
  if (has(game.number)) {
    ++duplicate_games;
    return false;
  }
  std::string line = game.opening;
  for (const PlayedMove& move : game.moves) line += to_usi(move.move);
  seen_[game.number] = {game.half_points(), std::hash<std::string>{}(line)};
  if (has(game.number ^ 1)) add_pair(seen_[game.number & ~1], seen_[game.number | 1]);

  const Outcome& outcome = game.outcome;
  ++endings[outcome.ending];
  for (const Color color : kColors) engines[game.engine_of(color)].add(game, color);
  if (!outcome.winner) ++draws;
  if (outcome.winner == kBlack) ++black_wins;
  return true;
}

void Standings::add_pair(const Seen& even, const Seen& odd) {
  ++pairs[even.half_points + odd.half_points];
  if (!pair_hashes_.emplace(even.moves_hash, odd.moves_hash).second) ++repeated_pairs;
  if (!sprt || verdict != Sprt::kUndecided) return;
  verdict = sprt->verdict(pairs);
  verdict_pairs = pair_count(pairs);
}

}  // namespace yomikiri::match
