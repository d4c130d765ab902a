#include <gtest/gtest.h>

#include "base/io/files.h"
#include "shogi/rules/game.h"
#include "support/errors.h"
#include "support/files.h"
#include "support/plain_sfnn.h"
#include "support/program.h"

namespace yomikiri::test {
namespace {

TEST(EvalCommand, ScalesANetworksOutput) {
  REQUIRE_SHARED_DATA("nets/suisho-petite-kp256.nn.bin");
  const std::string net = shared_data("nets/suisho-petite-kp256.nn.bin");
  EXPECT_EQ(run_for_json({"eval", "--net", net}),
            (nlohmann::json{{"value", 39}, {"network", "K-P 256x2-32-32, FV_SCALE 16"}}));
  EXPECT_TRUE(
      mentions(run_program({"eval", "--net", net, "--fv-scale", "1"}).out, "636 for Black"));
}

TEST(EvalCommand, TakesAFolderWithItsCompanions) {
  const TempDir folder;
  const PlainSfnn plain({nnue::SfnnFeatures::kKa2, 32, 8, 64, 8}, PlainSfnn::kProgressBeside);
  const int output = plain.output(Game().board());
  write_file(folder / "nn.bin", plain.file());
  write_file(folder / "progress.bin", plain.progress_file());
  EXPECT_TRUE(mentions(run_program({"eval", "--net", folder.path()}).err, "16 is assumed"));
  write_file(folder / "eval_options.txt", "FV_SCALE 24\n");
  EXPECT_EQ(run_program({"eval", "--net", folder.path()}).err, "");
  EXPECT_EQ(run_for_json({"eval", "--net", folder / "nn.bin"}),
            (nlohmann::json{{"value", output / 24},
                            {"network", "SFNN K+A2 32-8-64, 8 stacks by progress, FV_SCALE 24"}}));
  EXPECT_EQ(run_for_json({"eval", "--net", folder.path(), "--fv-scale", "16"})["value"],
            output / 16);
}

TEST(EvalCommand, SaysWhenOnlyMaterialCounts) {
  EXPECT_TRUE(mentions(run_program({"eval", "--sfen", "4k4/9/9/9/9/9/9/9/9 w G"}).out,
                       "-540 for White, the side to move (material alone"));
}

TEST(EvalCommand, RefusesAForeignFileByName) {
  const TempDir folder;
  write_file(folder / "page.bin", "<html></html>");
  const ProgramResult result = run_program({"eval", "--net", folder / "page.bin"});
  EXPECT_EQ(result.exit_code, 2);
  EXPECT_TRUE(mentions(result.err, "page.bin': it is not an nn.bin file"));
}

}  // namespace
}  // namespace yomikiri::test
