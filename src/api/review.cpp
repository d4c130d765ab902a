#include "yomikiri/review.h"

#include "api/access.h"
#include "review/reports.h"
#include "review/reviewer.h"

namespace yomikiri {
namespace {

ReviewedSide side_of(const review::Review& review, Color color) {
  const review::PlayerSummary summary = review.summary(color);
  ReviewedSide side{summary.moves, summary.best_moves, summary.mean_loss, summary.turning_points};
  for (int& ply : side.turning_points) --ply;
  return side;
}

}  // namespace

GameReview review_game(const GameRecord& game, const ReviewOptions& options) {
  review::Review found = review::unreviewed(inner_record(game), "the game");
  search::Limits limits = inner_limits(options.limits);
  if (limits.depth <= 0 && limits.nodes == 0 && limits.movetime_ms <= 0) {
    limits.movetime_ms = review::kDefaultMillisecondsPerPosition;
  }
  double done = 0;
  review::Reviewer(inner_settings(options.player), limits, options.player.on_notice)
      .fill_in(found, [&] {
        if (options.on_progress) options.on_progress(++done / (found.game.plies() + 1));
      });

  GameReview result{{},
                    {},
                    side_of(found, kBlack),
                    side_of(found, kWhite),
                    public_record(annotated_record(found)),
                    review::review_page({&found, 1}, "")};
  for (const review::Assessment& position : found.positions) {
    result.positions.push_back(
        {public_line(position.line, position.score, 0), position.black_chance});
  }
  for (int ply = 1; ply <= found.game.plies(); ++ply) {
    const review::MoveVerdict& verdict = found.verdict(ply);
    result.moves.push_back(
        {to_usi(found.move(ply)), std::string(names_of(verdict.judgement).english), verdict.loss});
  }
  return result;
}

}  // namespace yomikiri
