#include <gtest/gtest.h>

#include <nlohmann/json.hpp>

#include "base/io/files.h"
#include "support/errors.h"
#include "support/files.h"
#include "support/program.h"

namespace yomikiri::test {
namespace {

nlohmann::json show_json(std::vector<std::string> arguments) {
  arguments.insert(arguments.begin(), {"show", "--json"});
  const ProgramResult result = run_program(arguments);
  EXPECT_EQ(result.exit_code, 0) << result.err;
  return nlohmann::json::parse(result.out);
}

TEST(Show, AnswersEveryRuleCase) {
  REQUIRE_SHARED_DATA("rules.tsv");
  const auto rows = read_tsv(shared_data("rules.tsv"), true);
  ASSERT_FALSE(rows.empty());
  for (const auto& row : rows) {
    const auto json = show_json({"--sfen", row[1], "--moves", row[2] == "-" ? "" : row[2]});
    const std::string answer =
        row[3] == "legal-moves"
            ? std::to_string(json.at("legal_moves").size())
            : json.at(row[3] == "try-move" ? "try_move" : row[3]).get<std::string>();
    EXPECT_EQ(answer, row[4]) << row[0];
  }
}

TEST(Show, DescribesACheck) {
  const auto json = show_json({"--moves", "7g7f 3c3d 8h3c+"});
  EXPECT_EQ(json.at("sfen"), "lnsgkgsnl/1r5b1/pppppp+Bpp/6p2/9/2P6/PP1PPPPPP/7R1/LNSGKGSNL w - 4");
  EXPECT_EQ(json.at("in_check"), true);
  EXPECT_EQ(json.at("result"), "ongoing");
  EXPECT_EQ(json.at("legal_moves").at(0), "2a3c");
}

TEST(Show, CreditsWhiteWithTheHandicapOnRequest) {
  // White has 17 points; a rook and a bishop are missing from the game.
  const std::string sfen = "4K4/9/9/9/9/9/pppppp3/4k4/ggss5 w RB2G2S4N4L5P7p 1";
  EXPECT_EQ(show_json({"--sfen", sfen}).at("declare27"), "invalid");
  const auto credited = show_json({"--sfen", sfen, "--handicap-points"});
  EXPECT_EQ(credited.at("declare27"), "win");
  EXPECT_EQ(credited.at("declare24"), "draw");
}

TEST(Show, DrawsForPeople) {
  const TempDir folder;
  const ProgramResult result = run_program(
      {"show", "--sfen", "4k4/9/4P4/9/9/9/9/9/4K4 b G 1 moves G*5b", "--svg", folder / "a.svg"});
  EXPECT_TRUE(mentions(result.out, "金*"));
  EXPECT_TRUE(mentions(result.out, "Black wins: White is checkmated."));
  EXPECT_TRUE(read_file(folder / "a.svg", 1 << 20).starts_with("<svg "));
}

TEST(Show, NoOutputReplacesAnInputOrAnotherOutput) {
  const TempDir folder;
  const std::string record = folder / "game.usi";
  const std::string output = folder / "out.kifu";
  write_file(record, "startpos moves 7g7f");
  for (const std::vector<std::string>& words : std::vector<std::vector<std::string>>{
           {"show", "--record", record, "--svg", record},
           {"perft", "1", "--record", record, "--mates", "--html", record},
           {"analyze", record, "--nodes", "1", "-o", output, "--html", output}}) {
    EXPECT_EQ(run_program(words).exit_code, 2) << words[0];
    EXPECT_EQ(read_file(record, 100), "startpos moves 7g7f");
  }
}

TEST(Show, RefusesAnIllegalMove) {
  const ProgramResult result = run_program({"show", "--moves", "7g7e"});
  EXPECT_EQ(result.exit_code, 2);
  EXPECT_TRUE(mentions(result.err, "cannot reach 7e"));
}

}  // namespace
}  // namespace yomikiri::test
