#include "yomikiri/review.h"

#include <algorithm>

#include "api/access.h"
#include "review/analysis/reviewer.h"
#include "review/reports.h"

namespace yomikiri {
namespace {

OpeningNames public_names(const review::Formations& names) {
  const auto name = [](const review::Words& words) {
    return BilingualName{std::string(words.english), std::string(words.japanese)};
  };
  return {name(names.opening), name(names.strategy[kBlack]), name(names.strategy[kWhite]),
          name(names.castle[kBlack]), name(names.castle[kWhite])};
}

ReviewedSide side_of(const review::Review& review, Color color) {
  const review::PlayerSummary summary = review.summary(color);
  ReviewedSide side{summary.moves, summary.best_moves, summary.mean_loss(), summary.turning_points};
  for (int& ply : side.turning_points) --ply;
  return side;
}

ReviewedLine reviewed_line(const review::Review& review, int position, std::size_t rank) {
  const auto& [value, moves] = review.positions[position].lines[rank];
  return {{usi_words(moves), 0, value.centipawns,
           value.is_decided() ? std::optional(value.signed_plies()) : std::nullopt},
          std::string(name_of(value.decision)),
          value.at_most,
          review.black_value(position, rank).chance(review.method.chance_scale),
          review.value_text(position, review::Language::kEnglish, rank),
          review.value_text(position, review::Language::kJapanese, rank)};
}

ReviewedPosition reviewed_position(const review::Review& review, int position) {
  const review::Assessment& found = review.positions[position];
  if (!found.is_reviewed()) return {};
  ReviewedPosition result{
      reviewed_line(review, position, 0), found.black_chance, {}, found.has_tsume, true};
  for (std::size_t rank = 0; rank < found.lines.size() && found.lines[rank].first(); ++rank) {
    result.candidates.push_back(reviewed_line(review, position, rank));
  }
  return result;
}

ReviewedMove reviewed_move(const review::Review& review, int ply) {
  const review::MoveVerdict& verdict = review.verdict(ply);
  return {to_usi(review.move(ply)),
          std::string(verdict.is_reviewed ? names_of(verdict.judgement).english : ""),
          verdict.loss(),
          verdict.best_chance,
          verdict.played_chance,
          verdict.threatens_mate,
          verdict.is_unsettled};
}

// These moves, the positions next to them, and all that sums up the game.
void copy_review(const review::Review& found, int first_ply, int last_ply, GameReview& result) {
  for (int ply = first_ply - 1; ply <= last_ply; ++ply) {
    result.positions[ply] = reviewed_position(found, ply);
    if (ply >= first_ply) result.moves[ply - 1] = reviewed_move(found, ply);
  }
  const std::vector<review::Phase> phases = found.phases();
  for (std::size_t i = 0; i < phases.size(); ++i) {
    result.moves[i].phase = review::kPhaseNames[static_cast<int>(phases[i])].english;
  }
  result.black = side_of(found, kBlack);
  result.white = side_of(found, kWhite);
  result.network = found.method.network;
  result.chance_scale = found.method.chance_scale;
}

review::Plan plan_of(const ReviewOptions& options) {
  constexpr std::uint64_t kMostNodes = std::uint64_t{1} << 50;
  const SearchLimits& limits = options.limits;
  review::Plan plan{{std::min<std::int64_t>(limits.milliseconds, kMostNodes / 1000),
                     static_cast<std::int64_t>(std::min(limits.nodes, kMostNodes)),
                     std::min(limits.depth, search::kMaxDepth)},
                    std::clamp(options.player.lines, 1, search::kMaxMultiPv)};
  if (options.chance_scale > 0) {
    plan.chance_scale =
        std::clamp(options.chance_scale, review::kMinChanceScale, review::kMaxChanceScale);
  }
  return plan;
}

}  // namespace

OpeningNames name_opening(const Position& position) {
  return public_names(review::name_formations(PositionAccess::game(position)));
}

double winning_chance(int centipawns, double scale) {
  return review::Value::estimate(centipawns)
      .chance(scale > 0 ? scale : review::kBuiltInChanceScale);
}

GameReview review_game(const GameRecord& game, const ReviewOptions& options) {
  review::MoveRange range;
  if (options.first_move > 0) range.first = options.first_move;
  if (options.last_move > 0) range.last = options.last_move;
  review::Review found = review::unreviewed(inner_record(game), "the game", 1, range);
  const int plies = found.game.plies();
  GameReview result{};
  result.positions.resize(plies + 1);
  result.moves.resize(plies);
  result.names = public_names(found.formations);
  copy_review(found, 1, plies, result);

  bool goes_on = true;
  review::Observer observer{options.on_progress};
  observer.is_stopped = [&] {
    return !goes_on || (options.limits.is_stopped && options.limits.is_stopped());
  };
  if (options.on_move) {
    observer.on_move = [&](int ply) {
      copy_review(found, ply, ply, result);
      goes_on = options.on_move(result, ply - 1);
    };
  }
  const PlayerOptions& player = options.player;
  review::Reviewer reviewer(
      review::own_analyst(inner_settings(player), player.network.filename().string(),
                          player.on_notice),
      plan_of(options));
  result.was_stopped = !reviewer.fill_in(found, observer);

  copy_review(found, 1, plies, result);
  result.annotated = public_record(annotated_record(found));
  result.html = review::review_page({&found, 1}, "");
  return result;
}

}  // namespace yomikiri
