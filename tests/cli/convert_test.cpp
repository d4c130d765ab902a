#include <gtest/gtest.h>

#include <map>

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

TEST(Convert, GoesOnPastABadGame) {
  const ProgramResult result = run_program({"convert", "-", "--to", "usi"},
                                           std::string("PI\n+\n+7776KI\n/\n") + kTwoCsaGames);
  EXPECT_EQ(result.exit_code, 1);
  EXPECT_EQ(result.out, "position startpos moves 7g7f 3c3d\nposition startpos moves 2g2f\n");
  EXPECT_TRUE(mentions(result.err, "line 3: move 1"));
}

// The moves of each file under `folder`, by its path there.
std::map<std::string, std::string> games_under(const std::filesystem::path& folder) {
  std::map<std::string, std::string> games;
  for (const auto& entry : std::filesystem::recursive_directory_iterator(folder)) {
    if (!entry.is_regular_file()) continue;
    const std::string usi = run_program({"convert", entry.path(), "--to", "usi"}).out;
    games[entry.path().lexically_relative(folder)] = usi.substr(usi.find("moves") + 6, 4);
  }
  return games;
}

TEST(Convert, TakesFilesAndFoldersAndKeepsEveryGame) {
  const TempDir folder;
  for (const char* year : {"in/2023", "in/2024"}) make_folder(folder / year);
  write_file(folder / "in/2023/g.kif", "▲１六歩");
  write_file(folder / "in/2024/g.kif", "▲９六歩");
  write_file(folder / "in/2024/g.psn", "P-5f");
  write_file(folder / "in/notes.txt", "Mine");
  write_file(folder / "two.csa", kTwoCsaGames);
  const std::vector<std::string> command = {
      "convert", folder / "in", folder / "two.csa", "-o", folder / "in/out", "--to", "jkf"};
  for (int run = 0; run < 2; ++run) {
    const ProgramResult result = run_program(command);
    EXPECT_EQ(result.exit_code, 0);
    EXPECT_TRUE(mentions(result.err, "notes.txt: this is no game record"));
    EXPECT_EQ(games_under(folder / "in/out"),
              (std::map<std::string, std::string>{{"2023/g.jkf", "1g1f"},
                                                  {"2024/g.jkf", "9g9f"},
                                                  {"2024/g-2.jkf", "5g5f"},
                                                  {"two-000001.jkf", "7g7f"},
                                                  {"two-000002.jkf", "2g2f"}}));
  }
  write_file(folder / "in/2023/bad.kif", "1 ７五歩(77)");
  EXPECT_EQ(run_program(command).exit_code, 1);
  EXPECT_EQ(run_program({"convert", folder / "in/2024", "-o", folder / "all.usi"}).exit_code, 0);
  EXPECT_EQ(read_file(folder / "all.usi", 100),
            "position startpos moves 9g9f\nposition startpos moves 5g5f\n");
  EXPECT_EQ(run_program({"convert", folder / "in/2024", "-o", folder / "all.kif"}).exit_code, 2);
}

TEST(Convert, NeverWritesOverAnInput) {
  const TempDir folder;
  write_file(folder / "a.csa", kTwoCsaGames);
  std::filesystem::create_symlink(folder / "a.csa", folder / "link.csa");
  for (const char* output : {"a.csa", "./a.csa", "link.csa", "."}) {
    const ProgramResult result =
        run_program({"convert", folder / "a.csa", "--to", "csa", "-o", folder / output});
    EXPECT_EQ(result.exit_code, 2) << output;
    EXPECT_TRUE(mentions(result.err, "input"));
    EXPECT_EQ(read_file(folder / "a.csa", 100), kTwoCsaGames);
  }
  EXPECT_TRUE(
      mentions(run_program({"convert", "-", "--to", "usi", "-o", folder / "b.kif"}, "7g7f").err,
               "does not fit the name"));
}

TEST(RecordPosition, MayBePasted) {
  EXPECT_TRUE(mentions(
      run_program({"show", "--json", "--sfen", "▲７六歩", "--moves", "△３四歩 ▲２二角成"}).out,
      "1r5+B1/pppppp1pp"));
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
