#include "review/opening.h"

#include <gtest/gtest.h>

#include "kifu/pasted.h"
#include "shogi/rules/handicap.h"

namespace yomikiri::review {
namespace {

// "opening: Black's strategy, castle; White's"
std::string names_after(std::string_view moves, Game game = {}) {
  kifu::play_pasted_moves(game, moves);
  const Formations names = name_formations(game);
  std::string text(names.opening.japanese);
  for (const Color color : kColors) {
    text += color == kBlack ? ": " : "; ";
    text += std::string(names.strategy[color].japanese) + ", ";
    text += names.castle[color].japanese;
  }
  return text;
}

TEST(Opening, NamesRangingRooksAndTheLastCastle) {
  const std::string start =
      "７六歩 ３四歩 ２六歩 ４四歩 ４八銀 ４二飛 ６八玉 ６二玉 ７八玉 ７二玉 ５八金右 ８二玉 "
      "５六歩 ７二銀 ５七銀 ５二金左 ";
  EXPECT_EQ(names_after(start), "四間飛車: 居飛車, 舟囲い; 四間飛車, 美濃囲い");
  EXPECT_EQ(names_after(start + "７七角 ６四歩 ８八玉 ６三金 ９八香 ７四歩 ９九玉 ７三桂 ８八銀"),
            "四間飛車: 居飛車, 居飛車穴熊; 四間飛車, 高美濃");
  EXPECT_EQ(names_after("７六歩 ３四歩 ２六歩 ５四歩 ２五歩 ５二飛"),
            "ゴキゲン中飛車: , ; ゴキゲン中飛車, ");
  EXPECT_EQ(names_after("７六歩 ３四歩 ７五歩 ４四歩 ７八飛 ３二飛 ７六飛"),
            "相振り飛車: 石田流, ; 三間飛車, ");
}

TEST(Opening, TellsTheStaticRookOpeningsApart) {
  const auto opening = [](std::string_view moves) {
    const std::string names = names_after(moves);
    return names.substr(0, names.find(':'));
  };
  EXPECT_EQ(
      opening("７六歩 ３四歩 ２六歩 ８四歩 ２五歩 ８五歩 ７八金 ３二金 ２四歩 同歩 同飛 ８六歩 "
              "同歩 同飛 ３四飛 ３三角"),
      "横歩取り");
  EXPECT_EQ(
      opening("２六歩 ８四歩 ２五歩 ８五歩 ７八金 ３二金 ２四歩 同歩 同飛 ２三歩 ２六飛 ７二銀 "
              "３八銀 ３四歩 ７六歩 ８六歩"),
      "相掛かり");
  EXPECT_EQ(opening("７六歩 ８四歩 ２六歩 ３二金 ７八金 ８五歩 ７七角 ３四歩 ８八銀 ７七角成 同銀 "
                    "２二銀 ４八銀 ３三銀 ４六歩 ６二銀"),
            "角換わり");
  EXPECT_EQ(
      opening("７六歩 ８四歩 ６八銀 ３四歩 ７七銀 ６二銀 ５六歩 ５四歩 ４八銀 ４二銀 ５八金右 "
              "３二金 ７八金 ４一玉 ６九玉 ５二金"),
      "矢倉");
}

TEST(Opening, NamesNoOpeningOfAHandicapGame) {
  EXPECT_EQ(names_after("３四歩 ７六歩 ４四歩 ６八飛",
                        Game(yomikiri::Setup{find_handicap("飛車落ち")->board()})),
            ": 四間飛車, ; , ");
}

}  // namespace
}  // namespace yomikiri::review
