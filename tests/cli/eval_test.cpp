#include <gtest/gtest.h>

#include "base/io/files.h"
#include "support/errors.h"
#include "support/files.h"
#include "support/program.h"

namespace yomikiri::test {
namespace {

TEST(EvalCommand, ScalesANetworksOutput) {
  REQUIRE_SHARED_DATA("nets/suisho-petite-kp256.nn.bin");
  const std::string net = shared_data("nets/suisho-petite-kp256.nn.bin");
  EXPECT_EQ(run_program({"eval", "--net", net, "--json"}).out, "{\"value\": 39}\n");
  EXPECT_TRUE(
      mentions(run_program({"eval", "--net", net, "--fv-scale", "1"}).out, "636 for Black"));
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
