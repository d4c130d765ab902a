#include <gtest/gtest.h>

#include "kifu/records.h"
#include "shogi/rules/handicap.h"
#include "support/random_games.h"

namespace yomikiri::test {
namespace {

using kifu::Ending;
using kifu::Format;
using kifu::Record;

Record short_game() {
  const std::int64_t times[] = {1500, 62'000, 3000, 0};
  Record record =
      kifu::record_of(parse_game("startpos moves 7g7f 3c3d 8h2b+ 3a2b"), Ending::kResign, times);
  record.add_player(kBlack, "甲");
  record.add_player(kWhite, "B");
  record.add_header("棋戦", "Cup");
  record.nodes[3].add_comment("bold");
  return record;
}

TEST(Write, Kif) {
  EXPECT_EQ(write_record(short_game(), Format::kKifu).bytes,
            "#KIF version=2.0 encoding=UTF-8\n先手：甲\n後手：B\n棋戦：Cup\n手合割：平手\n"
            "手数----指手---------消費時間--\n"
            "   1 ７六歩(77)   ( 0:01/00:00:01)\n"
            "   2 ３四歩(33)   ( 1:02/00:01:02)\n"
            "   3 ２二角成(88) ( 0:03/00:00:04)\n*bold\n"
            "   4 同　銀(31)   ( 0:00/00:01:02)\n"
            "   5 投了\nまで4手で後手の勝ち\n");
}

TEST(Write, Csa) {
  EXPECT_EQ(
      write_record(short_game(), Format::kCsa).bytes,
      "'CSA encoding=UTF-8\nV3.0\nN+甲\nN-B\n$EVENT:Cup\nPI\n+\n+7776FU\nT1.500\n-3334FU\nT62\n"
      "+8822UM\nT3\n'*bold\n-3122GI\nT0\n%TORYO\n");
  EXPECT_EQ(write_record(kifu::record_of(Game()), Format::kCsa).bytes, "V2.2\nPI\n+\n");
}

TEST(Write, SaysWhichCharactersCp932Lacks) {
  Record record = short_game();
  record.nodes[1].add_comment("𠮷田😀😀");
  const kifu::Written written = write_record(record, Format::kKif);
  EXPECT_TRUE(mentions(written.bytes, "\x90\xE6\x8E\xE8"));  // 先手
  EXPECT_TRUE(mentions(written.warnings.at(0), "'𠮷😀'"));
  EXPECT_EQ(read_one(written.bytes).nodes[1].comment, "?田??\n");
  EXPECT_TRUE(write_record(record, Format::kKifu).warnings.empty());
}

TEST(Write, TextStaysText) {
  Record record = short_game();
  record.add_header("場所", "a,+2726FU\n   1 ２六歩(27)\r%TORYO");
  record.add_header("備考", "\"\\n\n\x01");
  record.add_header("変化", "1手");
  record.add_header("*x", "y");
  record.nodes[1].add_comment("x\n-8384FU\r変化：1手");
  for (const Format format : {Format::kKifu, Format::kKi2u, Format::kCsa, Format::kJkf}) {
    const kifu::Written written = write_record(record, format);
    const Record back = read_one(written.bytes);
    EXPECT_EQ(tree_text(back), tree_text(record));
    EXPECT_EQ(back.header("場所"), record.header("場所"));
    EXPECT_EQ(back.header("備考"), record.header("備考"));
    EXPECT_EQ(back.nodes[1].comment, record.nodes[1].comment);
    EXPECT_EQ(back.headers.size() + written.warnings.size(), record.headers.size());
  }
}

TEST(Write, EveryEndingComesBackOrIsReported) {
  for (int ending = 0; ending < static_cast<int>(Ending::kOther); ++ending) {
    for (const char* moves : {"startpos", "startpos moves 7g7f"}) {
      const Record record = kifu::record_of(parse_game(moves), static_cast<Ending>(ending));
      for (const Format format : {Format::kKif, Format::kKi2, Format::kCsa, Format::kJkf}) {
        const kifu::Written written = write_record(record, format);
        EXPECT_EQ(read_one(written.bytes).ending() == record.ending(), written.warnings.empty())
            << ending << name_of(format);
      }
    }
  }
}

TEST(Write, GamesHandicapsAndDiagramsComeBack) {
  std::vector<Game> games;
  for (const Handicap& handicap : handicaps())
    games.emplace_back(yomikiri::Setup{handicap.board()});
  for (const Board& board : scattered_boards(7, 50)) games.emplace_back(yomikiri::Setup{board});
  for (int seed = 0; seed < 20; ++seed) games.push_back(random_game(seed, 300));
  for (const Game& game : games) {
    for (const Format format : kAllFormats) {
      EXPECT_EQ(read_one(write_record(kifu::record_of(game), format).bytes).game().usi_position(),
                game.usi_position())
          << name_of(format);
    }
  }
}

}  // namespace
}  // namespace yomikiri::test
