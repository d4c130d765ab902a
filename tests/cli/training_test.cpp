#include <gtest/gtest.h>

#include <algorithm>

#include "base/io/files.h"
#include "base/os/machine.h"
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

TEST(TrainingCommands, UseAGpuOrSayWhyNot) {
  const TempDir folder;
  for (std::vector<std::string> arguments : std::vector<std::vector<std::string>>{
           {"selfplay", "-o", folder / "data", "--positions", "500"},
           {"train", folder.path(), "--holdout", "0", "-o", folder / "my.net"},
           {"generation", folder / "nets", "--positions", "300", "--games", "2"}}) {
    arguments.insert(arguments.end(), {"--device", "tpu"});
    EXPECT_TRUE(mentions(run_program(arguments).err, "cpu or cuda"));
    arguments.back() = "cuda";
    const ProgramResult result = run_program(arguments);
    if (result.exit_code == 0) continue;
    EXPECT_EQ(result.exit_code, 2);
    EXPECT_TRUE(mentions(result.err, "--device cuda"));
    EXPECT_TRUE(std::filesystem::is_empty(folder.path()));
  }
}

TEST(TrainCommand, NeverWritesOverItsData) {
  const TempDir folder;
  const std::string games = folder / "games.bin";
  write_file(games, "kept");
  for (const std::vector<std::string>& arguments : std::vector<std::vector<std::string>>{
           {"train", folder.path(), "-o", games},
           {"train", games, "-o", folder / "a", "--checkpoint", folder / "./a"},
           {"selfplay", "-o", folder.path(), "--export", folder / "1-0001.shard"}}) {
    EXPECT_TRUE(mentions(run_program(arguments).err, "choose another name"));
  }
  EXPECT_EQ(read_file(games, 9), "kept");
}

// Without its lineage, a generation is as a kill just before its end leaves it.
TEST(GenerationCommand, ResumesWithTheGamesOfItsOwnCandidateAlone) {
  const TempDir folder;
  const auto run = [&](std::vector<std::string> more) {
    std::filesystem::remove(folder / "lineage.md");
    more.insert(more.begin(), {"generation", folder.path(), "--positions", "300", "--epochs", "1",
                               "--games", "2", "--match-nodes", "20"});
    return run_program(more);
  };
  const auto journals = [&] {
    return std::ranges::count_if(
        std::filesystem::directory_iterator(folder / "work/1"),
        [](const auto& file) { return file.path().extension() == ".jsonl"; });
  };
  EXPECT_TRUE(mentions(run({"--width", "100"}).err, "multiple of 64"));
  EXPECT_FALSE(std::filesystem::exists(folder / "work/1/1-0001.shard"));
  EXPECT_EQ(run({}).exit_code, 0);
  write_file(folder / "best.net", read_file(folder / "work/1/candidate.net", kMebibyte));
  EXPECT_TRUE(mentions(run({}).out, "all there already"));
  EXPECT_EQ(journals(), 1);
  EXPECT_TRUE(mentions(run({"--nodes", "9"}).err, "was begun with 300 nodes a move"));
  std::filesystem::remove(folder / "work/1/checkpoint");
  EXPECT_EQ(run({"--rate", "0.1"}).exit_code, 0);
  EXPECT_EQ(journals(), 2);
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
