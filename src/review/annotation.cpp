#include <fmt/core.h>

#include "kifu/score_comment.h"
#include "review/reports.h"

namespace yomikiri::review {
namespace {

void comment_on_move(kifu::Node& node, const Review& review, int ply) {
  const MoveVerdict& verdict = review.verdict(ply);
  if (verdict.judgement != Judgement::kGood) {
    node.add_comment(fmt::format("【{}】勝率 {:.0f}% → {:.0f}%　最善: {}　{}",
                                 names_of(verdict.judgement).japanese, 100 * verdict.best_chance,
                                 100 * verdict.played_chance, review.line_text(ply - 1),
                                 review.value_text(ply - 1, Language::kJapanese)));
  }
  if (verdict.threatens_mate.value_or(false)) node.add_comment("【詰めろ】");
  if (verdict.is_unsettled) node.add_comment("【詰みの有無は未確定】");
}

void comment_on_position(kifu::Node& node, const Review& review, int position) {
  const Value value = review.black_value(position);
  if (value.is_decided()) {
    // A program would read any length here as that of a tsume.
    const bool is_exact_tsume = value.decision == Decision::kTsume && !value.at_most;
    if (!is_exact_tsume) node.add_comment(review.value_text(position, Language::kJapanese));
    node.add_comment(kifu::mate_comment('#', value.is_win() ? kBlack : kWhite,
                                        is_exact_tsume ? value.plies : 0));
  } else {
    node.add_comment(kifu::score_comment('#', value.centipawns));
  }
  const std::vector<Line>& lines = review.positions[position].lines;
  if (!lines.front().moves.empty()) node.add_comment("#読み筋=" + review.line_text(position));
  for (std::size_t rank = 1; rank < lines.size(); ++rank) {
    node.add_comment(fmt::format("候補{}: {}　{}", rank + 1, review.line_text(position, rank),
                                 review.value_text(position, Language::kJapanese, rank)));
  }
}

}  // namespace

kifu::Record annotated_record(const Review& review) {
  kifu::Record record = review.record;
  const std::vector<int> main_line = record.main_line();
  record.nodes[0].add_comment(method_text(review.method, Language::kJapanese));
  if (const Words& opening = review.formations.opening;
      !opening.empty() && record.header("戦型").empty()) {
    record.add_header("戦型", opening.japanese);
  }
  for (int ply = 0; ply <= review.game.plies(); ++ply) {
    kifu::Node& node = record.nodes[main_line[ply]];
    if (ply > 0 && review.verdict(ply).is_reviewed) comment_on_move(node, review, ply);
    if (review.positions[ply].is_reviewed()) comment_on_position(node, review, ply);
  }
  return record;
}

}  // namespace yomikiri::review
