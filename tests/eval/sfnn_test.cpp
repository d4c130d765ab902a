#include <gtest/gtest.h>

#include "eval/evaluator.h"
#include "shogi/text/sfen.h"
#include "support/errors.h"
#include "support/plain_sfnn.h"

namespace yomikiri::test {
namespace {

using nnue::SfnnFeatures;

void check_sfnn_vectors(const nnue::SfnnShape& shape, PlainSfnn::Stacks stacks, int column) {
  const PlainSfnn plain(shape, stacks);
  const std::string progress = plain.progress_file();
  Companions companions;
  if (stacks == PlainSfnn::kProgressBeside) companions.progress = progress;
  Evaluator evaluator(parse_network(plain.file(), "random", companions));
  const auto rows = sfnn_vectors();
  ASSERT_GT(rows.size(), 60U);
  for (const auto& row : rows) {
    const Board board = parse_sfen(row[0]);
    evaluator.reset(board);
    EXPECT_EQ(evaluator.evaluate(board), std::stoi(row[column])) << row[0];
    EXPECT_EQ(plain.output(board) / 16, std::stoi(row[column])) << row[0];
  }
}

TEST(Sfnn, EqualsYaneuraOuByKings) {
  check_sfnn_vectors({SfnnFeatures::kKa2, 256, 7, 32, 9}, PlainSfnn::kByKings, 1);
}
TEST(Sfnn, EqualsYaneuraOuByProgress) {
  check_sfnn_vectors({SfnnFeatures::kKa2, 256, 8, 64, 8}, PlainSfnn::kProgressBeside, 2);
  check_sfnn_vectors({SfnnFeatures::kKa2, 256, 8, 64, 8}, PlainSfnn::kProgressInside, 2);
}
TEST(Sfnn, EqualsYaneuraOuMirrored) {
  check_sfnn_vectors({SfnnFeatures::kMirroredHalfKa2, 128, 8, 64, 9}, PlainSfnn::kByKings, 3);
}

TEST(Sfnn, TellsItsLayersFromTheirBytes) {
  for (const int h1 : {7, 8, 15, 16}) {
    for (const int h2 : {32, 64}) {
      const nnue::SfnnShape shape{SfnnFeatures::kKa2, 64, h1, h2, 9};
      EXPECT_EQ(parse_network(PlainSfnn(shape, PlainSfnn::kByKings).file(), "a")->description(),
                to_string(shape) + ", 9 stacks by kings");
    }
  }
}

testing::AssertionResult refuses_sfnn(const std::string& content, const std::string& cause,
                                      const Companions& companions = {}) {
  return refuses([&] { parse_network(content, "a.bin", companions); }, cause);
}

TEST(Sfnn, NeedsGoodWeightsOfProgressForEightStacks) {
  const PlainSfnn plain({SfnnFeatures::kKa2, 32, 8, 64, 8}, PlainSfnn::kProgressBeside);
  EXPECT_TRUE(refuses_sfnn(plain.file(), "needs its progress.bin beside it"));
  EXPECT_TRUE(refuses_sfnn(plain.file(), "must have 1,003,104 bytes, and has 0", {""}));
  EXPECT_TRUE(refuses_sfnn(plain.file(), "progress.bin is damaged at byte 16",
                           {plain.progress_file().replace(16, 8, 8, '\xFF')}));
}

TEST(Sfnn, RefusesWhatItCannotEvaluate) {
  const PlainSfnn plain({SfnnFeatures::kKa2, 64, 7, 32, 9}, PlainSfnn::kByKings);
  EXPECT_TRUE(refuses_sfnn(plain.file("SFNN"), "does not give its sizes"));
  EXPECT_TRUE(refuses_sfnn(plain.file("[1791->64x2]{LayerStack=81}"), "LayerStack=81"));
  EXPECT_TRUE(refuses_sfnn(plain.file("Features=HalfKA1[138510->64x2]{LayerStack=9}"),
                           "'HalfKA1', with 138510 inputs"));
  EXPECT_TRUE(refuses_sfnn(plain.file("[1791->16384x2]{LayerStack=9}"), "of width 16384"));
  EXPECT_TRUE(refuses_sfnn(plain.file("[73305->64x2]{LayerStack=9}"), "smaller than"));
  EXPECT_TRUE(refuses_sfnn(plain.file("[1791->64x2]{LayerStack=8}"), "unknown shape"));

  const std::string file = plain.file();
  EXPECT_TRUE(refuses_sfnn(file + '\0', "unknown shape"));
  for (std::size_t cut = 1; cut < file.size() - 4; cut += 1 + cut / 16) {
    EXPECT_TRUE(refuses_sfnn(file.substr(0, file.size() - cut), "it is truncated")) << cut;
  }
  EXPECT_TRUE(refuses_sfnn(std::string(file).replace(999, 3, 3, '\x80'), "layer is damaged"));
}

}  // namespace
}  // namespace yomikiri::test
