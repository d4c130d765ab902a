#include "match/adjudication.h"

#include <cstdlib>

namespace yomikiri::match {

std::optional<Outcome> Adjudicator::judge(Color mover, int move_number,
                                          std::optional<ReportedScore> score) {
  constexpr std::int64_t kMateWorth = 1'000'000'000;
  const std::int64_t lead = score ? score->value * (score->is_mate ? kMateWorth : 1) : 0;
  for (const Color color : kColors) {
    const bool leads =
        rules_.resign_score && (color == mover ? lead : -lead) >= *rules_.resign_score;
    plies_in_lead_[color] = leads ? plies_in_lead_[color] + 1 : 0;
    if (plies_in_lead_[color] >= 2 * rules_.resign_moves) {
      return Outcome{EndReason::kAdjudication, color, ""};
    }
  }
  const bool level = score && rules_.draw_score && std::abs(lead) <= *rules_.draw_score &&
                     move_number >= rules_.draw_after;
  level_plies_ = level ? level_plies_ + 1 : 0;
  if (level_plies_ >= 2 * rules_.draw_moves) return Outcome{EndReason::kAdjudication, {}, ""};
  return std::nullopt;
}

}  // namespace yomikiri::match
