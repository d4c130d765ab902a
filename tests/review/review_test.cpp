#include <gtest/gtest.h>

#include "review/reports.h"
#include "review/reviewer.h"
#include "shogi/text/names.h"
#include "support/errors.h"

namespace yomikiri::review {
namespace {

Review reviewed(const std::string& position) {
  const Game game = parse_game(position);
  Review review{"game", 1, kifu::record_of(game), game};

  search::Limits limits;
  limits.nodes = 3000;
  Reviewer({}, limits).fill_in(review);
  return review;
}

TEST(Judgement, GrowsWithTheLoss) {
  EXPECT_EQ(judge(0, 0, 0.049), Judgement::kGood);
  EXPECT_EQ(judge(0, 0, 0.05), Judgement::kInaccuracy);
  EXPECT_EQ(judge(0, 0, 0.1), Judgement::kMistake);
  EXPECT_EQ(judge(0, 0, 0.2), Judgement::kBlunder);
  EXPECT_EQ(judge(search::mate_in(3), search::mate_in(9), 0), Judgement::kGood);
  EXPECT_EQ(judge(search::mated_in(8), search::mated_in(2), 0), Judgement::kGood);
  EXPECT_NEAR(winning_chance(300) + winning_chance(-300), 1, 1e-12);
}

TEST(Review, BlamesTheMoveThatGaveAPieceAway) {
  const Review review = reviewed("startpos moves 7g7f 3c3d 8h3c+ 2b3c");
  EXPECT_EQ(review.verdict(3).judgement, Judgement::kBlunder);
  EXPECT_EQ(review.summary(kBlack).turning_points, std::vector{3});
  EXPECT_LT(review.black_score(4), -1000);
  EXPECT_LT(review.positions[4].black_chance, 0.3);
}

TEST(Review, TellsAMissedMateFromAnAllowedOne) {
  const Review review = reviewed("sfen 4k4/9/4P4/9/9/9/9/1r7/4K4 b G 1 moves 5i4i");
  EXPECT_EQ(review.verdict(1).judgement, Judgement::kMissedMate);
  EXPECT_EQ(to_usi(review.positions[0].line), "G*5b");
  const Review allowed = reviewed("sfen 4k4/1r7/4P4/9/9/9/9/9/4K4 w G 1 moves 8b8g+ G*5b");
  EXPECT_EQ(allowed.verdict(1).judgement, Judgement::kAllowedMate);
  EXPECT_EQ(allowed.verdict(2).judgement, Judgement::kGood);
  EXPECT_EQ(allowed.positions[2].black_chance, 1);
}

// Shogi Zuko, number 11, with the defender to move.
TEST(Review, NeverRecommendsAMoveThatAllowsALongMate) {
  const Review review =
      reviewed("sfen r+b2n4/1Pk1p4/pp1sG4/N1+s1+p4/2P1+R4/+pB1LN4/9/9/9 w SN3gs3l11p 1 moves P*1b");
  EXPECT_EQ(review.verdict(1).judgement, Judgement::kAllowedMate);
  Game better(review.game.setup());
  better.play(review.positions[0].line.at(0));
  EXPECT_FALSE(search::is_mate(reviewed(better.sfen()).positions[0].score));
}

TEST(Review, AddsToTheCommentsOfItsRecord) {
  Review review = reviewed("sfen 4k4/1r7/4P4/9/9/9/9/9/4K4 w G 1 moves 8b8g+ G*5b");
  review.record.nodes[1].add_comment("mine");
  const std::string comment = annotated_record(review).nodes[1].comment;
  EXPECT_TRUE(comment.starts_with("mine\n【頓死】")) << comment;
  EXPECT_TRUE(comment.ends_with("#詰み=先手勝ち:1手\n#読み筋=▲５二金\n")) << comment;
}

TEST(Review, KeepsNamesAsText) {
  Review review = reviewed("startpos");
  review.record.add_player(kBlack, "</script>\033[2J");
  EXPECT_TRUE(test::mentions(review_page({&review, 1}, ""), "\\u003c/script>"));
  EXPECT_EQ(terminal_report(review, true).find('\033'), std::string::npos);
}

}  // namespace
}  // namespace yomikiri::review
