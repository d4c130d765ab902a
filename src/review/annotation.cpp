#include <fmt/core.h>

#include "kifu/score_comment.h"
#include "review/reports.h"

namespace yomikiri::review {

kifu::Record annotated_record(const Review& review) {
  kifu::Record record = review.record;
  const std::vector<int> main_line = record.main_line();
  for (int ply = 0; ply <= review.game.plies(); ++ply) {
    kifu::Node& node = record.nodes[main_line[ply]];
    if (ply > 0 && review.verdict(ply).judgement != Judgement::kGood) {
      const MoveVerdict& verdict = review.verdict(ply);
      node.add_comment(fmt::format("【{}】勝率 -{:.0f}%　最善: {}",
                                   names_of(verdict.judgement).japanese, 100 * verdict.loss,
                                   review.line_text(ply - 1)));
    }
    const int score = review.black_score(ply);
    node.add_comment(
        search::is_mate(score)
            ? kifu::mate_comment('#', score > 0 ? kBlack : kWhite, search::mate_plies(score))
            : kifu::score_comment('#', search::to_centipawns(score)));
    if (!review.positions[ply].line.empty()) node.add_comment("#読み筋=" + review.line_text(ply));
  }
  return record;
}

}  // namespace yomikiri::review
