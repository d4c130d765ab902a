#include "match/openings/openings.h"

#include <gtest/gtest.h>

#include "base/io/files.h"
#include "match/mock_players.h"
#include "match/openings/maker.h"
#include "support/errors.h"
#include "support/files.h"

namespace yomikiri::match {
namespace {

std::vector<std::string> openings_in(const std::string& text) {
  const test::TempDir folder;
  write_file(folder / "o", text);
  return read_openings(folder / "o", {});
}

TEST(Openings, ReadsFilesAsPeopleSaveThem) {
  EXPECT_EQ(openings_in("\xEF\xBB\xBF# mine\r\n\r\n  startpos  moves 7g7f # first\r\n"
                        "position startpos\nsfen 4k4/9/9/9/9/9/9/9/4K4 w P"),
            (std::vector<std::string>{"position startpos moves 7g7f", "position startpos",
                                      "position sfen 4k4/9/9/9/9/9/9/9/4K4 w P 1"}));
}

TEST(Openings, NamesTheLineThatCannotBePlayed) {
  EXPECT_TRUE(
      test::refuses([] { openings_in("startpos\n\nstartpos moves 7g7e"); }, "line 3: move 1"));
  EXPECT_TRUE(
      test::refuses([] { openings_in("4k4/4G4/4P4/9/9/9/9/9/4K4 w - 1"); }, "game is over"));
  EXPECT_TRUE(test::refuses([] { openings_in("4k4/9/9/9/9/9/9/9/4K4 w - 321"); }, "limit of 320"));
  EXPECT_TRUE(test::refuses([] { openings_in("# none\n"); }, "holds no opening"));
}

TEST(OpeningMaker, KeepsDistinctLevelLinesOfGoodMoves) {
  const test::TempDir folder;
  OpeningRecipe recipe;
  // 1g1f loses too much, and only the longer search sees that 2g2f is not level.
  recipe.engine = test::mock_spec(folder, "e", R"(
      if [ $plies = 0 ]; then
        echo info multipv 1 score cp 40 pv 7g7f; echo info multipv 2 score cp 0 pv 2g2f
        echo info multipv 3 score cp -60 pv 5g5f; echo info multipv 4 score cp -61 pv 1g1f
      elif [ "$1 $line" = '2g2f go depth 4' ]; then echo info score cp -151
      else echo info score cp 150; fi
      echo bestmove 7g7f)");
  recipe.plies = 1;
  recipe.count = 3;
  std::vector<std::string> lines = make_openings(recipe, {});
  recipe.concurrency = 2;
  recipe.count = 2;
  EXPECT_EQ(make_openings(recipe, {}), lines);
  std::sort(lines.begin(), lines.end());
  EXPECT_EQ(lines, (std::vector<std::string>{"startpos moves 5g5f", "startpos moves 7g7f"}));
}

}  // namespace
}  // namespace yomikiri::match
