#include <gtest/gtest.h>

#include "base/files.h"
#include "base/machine.h"
#include "support/errors.h"
#include "support/files.h"
#include "support/program.h"

namespace yomikiri::test {
namespace {

TEST(TrainCommand, LearnsFromExportedGamesAndPlots) {
  const TempDir folder;
  const auto played = run_for_json({"selfplay", "-o", folder / "data", "--positions", "1500",
                                    "--nodes", "30", "--export", folder / "games.bin"});
  EXPECT_EQ(std::filesystem::file_size(folder / "games.bin"),
            40 * played["positions"].get<std::size_t>());
  const auto trained = run_for_json({"train", folder / "games.bin", "--epochs", "2", "--holdout",
                                     "0", "-o", folder / "my.net", "--plot", folder / "loss.svg"});
  EXPECT_EQ(trained["positions"], played["positions"]);
  EXPECT_TRUE(trained["epochs"].at(1)["held_out_loss"].is_null());
  EXPECT_TRUE(mentions(read_file(folder / "loss.svg", kMebibyte), "<polyline"));
  EXPECT_TRUE(mentions(run_program({"eval", "--net", folder / "my.net"}).out, "Yomikiri 64x2-1"));
}

TEST(GenerationCommand, PromotesOnlyAWinnerAndKeepsTheLineage) {
  const TempDir folder;
  for (const int number : {1, 2}) {
    const bool had_best = std::filesystem::exists(folder / "best.net");
    const auto result =
        run_for_json({"generation", folder.path(), "--positions", "1000", "--nodes", "30",
                      "--epochs", "1", "--games", "2", "--match-nodes", "50"});
    const bool promoted = result["promoted"];
    EXPECT_EQ(result["generation"], number);
    EXPECT_EQ(promoted, result["wins"] > result["losses"]);
    EXPECT_EQ(std::filesystem::exists(folder / "best.net"), had_best || promoted);
    const std::string lineage = read_file(folder / "lineage.md", kMebibyte);
    EXPECT_TRUE(mentions(lineage, "\n| " + std::to_string(number) + " | 1,"));
    EXPECT_TRUE(lineage.ends_with(promoted ? "| yes |\n" : "| no |\n"));
  }
}

}  // namespace
}  // namespace yomikiri::test
