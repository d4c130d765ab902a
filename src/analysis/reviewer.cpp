#include "analysis/reviewer.h"

#include "base/machine.h"
#include "mate/oracle.h"
#include "shogi/king_safety.h"

namespace yomikiri::analysis {
namespace {

// A few milliseconds, which find far longer mates than the search does in its whole time.
constexpr std::uint64_t kMateNodes = 20'000;

}  // namespace

Reviewer::Reviewer(search::Engine& engine, search::Limits limits)
    : engine_(engine),
      limits_(std::move(limits)),
      scale_(engine.settings().network ? kNetworkScale : kBuiltInScale),
      provers_(1, 8 * kMebibyte) {}

// From the last position to the first, so that each search knows what came of the game.
void Reviewer::fill_in(Review& review, const std::function<void()>& on_position) {
  engine_.new_game();
  review.positions.resize(review.game.plies() + 1);
  for (Game game = review.game;; game.undo()) {
    Assessment& assessment = review.positions[game.plies()] = assess(game);
    assessment.black_chance = winning_chance(review.black_score(game.plies()), scale_);
    if (on_position) on_position();
    if (game.plies() == 0) break;
  }
  review.verdicts.clear();
  for (int ply = 1; ply <= review.game.plies(); ++ply) {
    review.verdicts.push_back(judge_move(review, ply));
  }
}

Assessment Reviewer::assess(const Game& game) {
  const Board& board = game.board();
  if (const GameResult result = game.result(); result.reason != GameResult::kOngoing) {
    if (result.reason == GameResult::kNoLegalMove) return {search::mated_in(0), {}};
    if (!result.winner) return {};
    return {result.winner == board.side() ? search::kWonRepetition : -search::kWonRepetition, {}};
  }
  const search::Result result = engine_.search(game, limits_);
  if (result.lines.empty()) return {search::kWonRepetition, {}};  // A declaration is no mate.
  const search::Line& best = result.lines.front();
  if (!search::is_mate(best.score)) {
    if (auto mate = find_mate(board, board.side())) return *mate;
    if (auto mate = in_check(board) ? find_mate(board, ~board.side()) : std::nullopt) return *mate;
  }
  return {best.score, best.pv};
}

std::optional<Assessment> Reviewer::find_mate(const Board& board, Color attacker) {
  if (board.king(~attacker) == kNoSquare) return std::nullopt;
  provers_.begin_problem();
  mate::Oracle oracle(provers_, attacker, [](std::uint64_t nodes) { return nodes < kMateNodes; });
  std::optional<Assessment> found;
  try {
    for (int plies = search::kMaxPly;;) {
      const mate::Finding finding = oracle.ask(board, plies).finding;
      if (!finding.proven()) return found;
      const int score = search::mate_in(finding.plies);
      found = {attacker == board.side() ? score : -score, oracle.proof_line(board, finding.plies)};
      plies = finding.plies - 2;
    }
  } catch (const mate::OutOfTime&) {
    return found;
  }
}

MoveVerdict Reviewer::judge_move(const Review& review, int ply) {
  const Assessment& before = review.positions[ply - 1];
  if (!before.line.empty() && before.line.front() == review.move(ply)) return {};
  const int played = -review.positions[ply].score;
  const double loss =
      std::max(winning_chance(before.score, scale_) - winning_chance(played, scale_), 0.0);
  const Judgement judgement = judge(before.score, played, loss);
  // The mate may be too long for the search to have seen that its own move allows one too.
  if (judgement == Judgement::kAllowedMate && !before.line.empty() &&
      find_mate(review.game.board_at(ply - 1).after(before.line.front()), ~review.mover(ply))) {
    return {};
  }
  return {loss, judgement};
}

}  // namespace yomikiri::analysis
