#include "review/reviewer.h"

#include "base/os/machine.h"
#include "mate/oracle.h"
#include "shogi/moves/movegen.h"

namespace yomikiri::review {
namespace {

// A few milliseconds, which find far longer mates than the search does in its whole time.
constexpr std::uint64_t kMateNodes = 20'000;

search::Settings impartial(search::Settings settings) {
  settings.draw_value = {0, 0};
  return settings;
}

}  // namespace

Reviewer::Reviewer(search::Settings settings, search::Limits limits, player::Notice notice)
    : player_({impartial(std::move(settings))}, std::move(notice)),
      limits_(std::move(limits)),
      provers_(1, 8 * kMebibyte) {}

// From the last position to the first, so that each search knows what came of the game.
void Reviewer::fill_in(Review& review, const std::function<void()>& on_position) {
  player_.prepare();
  player_.new_game();
  review.positions.resize(review.game.plies() + 1);
  for (Game game = review.game;; game.undo()) {
    Assessment& assessment = review.positions[game.plies()] = assess(game);
    assessment.black_chance = winning_chance(review.black_score(game.plies()));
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
  if (const GameResult result = game.result(); result.is_over()) {
    if (result.reason == EndReason::kNoLegalMove) return {search::mated_in(0), {}};
    if (!result.winner) return {};
    return {result.winner == board.side() ? search::kWonRepetition : -search::kWonRepetition, {}};
  }
  Assessment found = search_among(game, {});
  if (found.line.empty() || search::is_mate(found.score)) return found;
  if (std::optional<Assessment> mate = find_mate(board)) return *mate;
  if (find_mate(board.after(found.line.front()), false)) return assess_defences(game);
  return found;
}

Assessment Reviewer::search_among(const Game& game, std::vector<Move> moves) {
  search::Limits limits = limits_;
  limits.search_moves = std::move(moves);
  const search::Result result = player_.search(game, limits);
  if (result.lines.empty()) return {search::kWonRepetition, {}};  // A declaration is no mate.
  return {result.lines.front().score, result.lines.front().pv};
}

// The search's choice allows a mate that is too long for it to see.
Assessment Reviewer::assess_defences(const Game& game) {
  std::vector<Move> safe;
  Assessment longest{-search::kInfinite, {}};
  for (const Move move : MoveList(game.board())) {
    const std::optional<Assessment> mate = find_mate(game.board().after(move), false);
    if (!mate) {
      safe.push_back(move);
    } else if (1 - mate->score > longest.score) {
      longest = {1 - mate->score, mate->line};
      longest.line.insert(longest.line.begin(), move);
    }
  }
  return safe.empty() ? longest : search_among(game, std::move(safe));
}

std::optional<Assessment> Reviewer::find_mate(const Board& board, bool shorten) {
  if (board.king(~board.side()) == kNoSquare) return std::nullopt;
  provers_.begin_problem();
  mate::Oracle oracle(provers_, board.side(),
                      [](std::uint64_t nodes) { return nodes < kMateNodes; });
  std::optional<Assessment> found;
  try {
    for (int plies = search::kMaxPly;;) {
      const mate::ProofState state = oracle.ask(board, plies).state;
      if (!state.proven()) return found;
      found = {search::mate_in(state.plies), oracle.proof_line(board, state.plies)};
      if (!shorten) return found;
      plies = state.plies - 2;
    }
  } catch (const mate::OutOfTime&) {
    return found;
  }
}

MoveVerdict Reviewer::judge_move(const Review& review, int ply) const {
  const Assessment& before = review.positions[ply - 1];
  if (!before.line.empty() && before.line.front() == review.move(ply)) return {};
  const int played = -review.positions[ply].score;
  const double loss = std::max(winning_chance(before.score) - winning_chance(played), 0.0);
  return {loss, judge(before.score, played, loss)};
}

}  // namespace yomikiri::review
