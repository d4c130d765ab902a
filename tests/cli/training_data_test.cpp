#include <gtest/gtest.h>

#include "base/io/files.h"
#include "support/errors.h"
#include "support/files.h"
#include "support/program.h"

namespace yomikiri::test {
namespace {

constexpr const char* kScoredAndUnfinished =
    "PI\n+\n+7776FU\n'** 30\n-3334FU\n%TORYO\n/\nPI\n+\n+2726FU\n";

TEST(ConvertTrainingData, SaysWhatItLeavesOutOrMakesUp) {
  const ProgramResult plain = run_program({"convert", "-", "--to", "psv"}, kScoredAndUnfinished);
  EXPECT_EQ(plain.exit_code, 0);
  EXPECT_EQ(plain.out.size(), 2 * 40U);
  EXPECT_TRUE(mentions(plain.err, "without a result, which are left out: 1"));
  EXPECT_TRUE(mentions(plain.err, "which get 0: 1 of 2"));
  const auto size_with = [](const std::string& flag) {
    return run_program({"convert", "-", "--to", "hcpe", flag}, kScoredAndUnfinished).out.size();
  };
  EXPECT_EQ(size_with("--scored-only"), 38U);
  EXPECT_EQ(size_with("--keep-unfinished"), 3 * 38U);
  EXPECT_EQ(run_program({"convert", "-", "--to", "psv"}, "7g7f").exit_code, 2);
  EXPECT_TRUE(mentions(run_program({"convert", "-", "--to", "psv", "-o", "a.hcpe"}, "7g7f").err,
                       "not what .hcpe means"));
}

TEST(ConvertTrainingData, TakesAShardThroughEveryFormat) {
  const TempDir folder;
  const ProgramResult result = run_in_shell(
      folder.path(),
      "set -e; $Y selfplay -o data --positions 100 --nodes 20 --threads 1 --export own.hcpe;"
      "$Y convert data/*.shard -o games/ --to kifu --game 1; $Y convert data/*.shard -o a.psv;"
      "$Y convert a.psv -o b.csa; $Y convert b.csa -o c.hcpe; cmp c.hcpe own.hcpe;"
      "$Y convert a.psv -o first.kifu; if $Y convert a.psv --from hcpe -o d.psv; then exit 1; fi;"
      "test ! -e d.psv;"
      "$Y convert - --from hcpe --to usi <c.hcpe; ls games;"
      "$Y train c.hcpe --epochs 1 --width 64 --holdout 0 --threads 1 -o a.net");
  EXPECT_EQ(result.exit_code, 0) << result.err;
  EXPECT_TRUE(mentions(result.out, "position sfen "));
  EXPECT_TRUE(mentions(result.out, ".kifu"));
}

TEST(ConvertTrainingData, ABadRecordCostsOnlyItself) {
  const TempDir folder;
  const std::string good = run_program({"convert", "-", "--to", "psv"}, kScoredAndUnfinished).out;
  write_file(folder / "a.psv", good + std::string(40, 'x') + good + "torn");
  const ProgramResult result = run_program({"convert", folder / "a.psv", "--to", "psv"});
  EXPECT_EQ(result.exit_code, 1);
  EXPECT_EQ(result.out, good + good);
  EXPECT_TRUE(mentions(result.err, "record 3 holds no possible position"));
  EXPECT_TRUE(mentions(result.err, "record 6 is not whole"));
  write_file(folder / "b.hcpe", std::string(400, 'x'));
  const ProgramResult other = run_program({"convert", folder / "b.hcpe", "--to", "csa"});
  EXPECT_EQ(other.exit_code, 2);
  EXPECT_TRUE(mentions(other.err, "as HCPE, its first record holds no possible position"));
}

}  // namespace
}  // namespace yomikiri::test
