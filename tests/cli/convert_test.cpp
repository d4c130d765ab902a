#include <gtest/gtest.h>

#include "base/io/files.h"
#include "support/errors.h"
#include "support/files.h"
#include "support/program.h"

namespace yomikiri::test {
namespace {

constexpr const char* kTwoCsaGames = "PI\n+\n+7776FU\n-3334FU\n/\nPI\n+\n+2726FU\n";

TEST(Convert, ReadsStandardInput) {
  const ProgramResult result = run_program({"convert", "-", "--to", "usi"}, "▲７六歩△３四歩");
  EXPECT_EQ(result.exit_code, 0);
  EXPECT_EQ(result.out, "position startpos moves 7g7f 3c3d\n");
  EXPECT_EQ(result.err, "");
}

TEST(Convert, TakesTheFormatAndTheEncodingFromTheOutputsName) {
  const TempDir folder;
  for (const std::string name : {"棋譜.kif", "棋譜.kifu"}) {
    EXPECT_EQ(run_program({"convert", "-", "-o", folder / name}, "7g7f").exit_code, 0);
    EXPECT_TRUE(mentions(read_file(folder / name, 1000),
                         name.ends_with('u') ? "７六歩" : "\x82\x56\x98\x5A\x95\xE0"));
    EXPECT_TRUE(mentions(run_program({"convert", folder / name, "--to", "csa"}).out, "+7776FU"));
  }
}

TEST(Convert, LeavesTheOutputAloneAfterAnError) {
  const TempDir folder;
  write_file(folder / "a.csa", "old");
  const ProgramResult result =
      run_program({"convert", "-", "-o", folder / "a.csa"}, "\n1 ７五歩(77)");
  EXPECT_EQ(result.exit_code, 2);
  EXPECT_TRUE(mentions(result.err, "standard input, line 2: move 1"));
  EXPECT_EQ(read_file(folder / "a.csa", 100), "old");
  EXPECT_TRUE(mentions(run_program({"convert", "-", "--to", "pgn"}).err, "not 'pgn'"));
}

TEST(Convert, DropsNoGameSilently) {
  EXPECT_EQ(run_program({"convert", "-", "--to", "usi"}, kTwoCsaGames).out,
            "position startpos moves 7g7f 3c3d\nposition startpos moves 2g2f\n");
  EXPECT_TRUE(mentions(run_program({"convert", "-", "--to", "jkf"}, kTwoCsaGames).err, "2 games"));
  EXPECT_TRUE(mentions(
      run_program({"convert", "-", "--to", "kifu", "--game", "2"}, kTwoCsaGames).out, "２六歩"));
  EXPECT_EQ(run_program({"convert", "-", "--to", "kifu", "--game", "3"}, kTwoCsaGames).exit_code,
            2);
}

TEST(RecordPosition, IsTheOneAfterThatPly) {
  const auto show = [](std::vector<std::string> flags) {
    flags.insert(flags.begin(), {"show", "--json", "--record", "-"});
    return run_program(flags, kTwoCsaGames);
  };
  EXPECT_TRUE(mentions(show({}).out, " b - 3"));
  EXPECT_TRUE(mentions(show({"--ply", "0"}).out, " b - 1"));
  EXPECT_TRUE(mentions(show({"--ply", "1", "--moves", "8c8d"}).out, "/1p7/9/2P6/"));
  EXPECT_TRUE(mentions(show({"--game", "2"}).out, "/7P1/"));
  EXPECT_TRUE(mentions(show({"--ply", "3"}).err, "which has 2 legal moves"));
  EXPECT_EQ(show({"--sfen", "startpos"}).exit_code, 2);
  EXPECT_EQ(run_program({"show", "--ply", "1"}).exit_code, 2);
}

TEST(RecordPosition, RefusesAComposedDiagramThatConvertAccepts) {
  const std::string diagram = "P-11OU21FU22FU\n+\n";
  EXPECT_EQ(run_program({"show", "--record", "-"}, diagram).exit_code, 2);
  const ProgramResult converted = run_program({"convert", "-", "--to", "kifu"}, diagram);
  EXPECT_EQ(converted.exit_code, 0);
  EXPECT_TRUE(mentions(converted.err, "two pawns"));
}

}  // namespace
}  // namespace yomikiri::test
