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
      "'CSA "
      "encoding=UTF-8\nV2.2\nN+甲\nN-B\n$EVENT:Cup\nPI\n+\n+7776FU\nT1\n'T1.500\n-3334FU\nT62\n"
      "+8822UM\nT3\n'*bold\n-3122GI\nT0\n%TORYO\n");
  EXPECT_EQ(read_one(write_record(short_game(), Format::kCsa).bytes).nodes, short_game().nodes);
}

TEST(Write, CsaNamesItsEncodingOnTheFirstLineOnly) {
  const Record games[] = {kifu::record_of(Game()), short_game()};
  const std::string text = write_records(games, Format::kCsa).bytes;
  EXPECT_TRUE(text.starts_with("'CSA encoding=UTF-8\nV2.2\nPI\n+\n/\nV2.2\nN+甲\n")) << text;
}

TEST(Write, CsaHeadersAreInItsFormsAndComeBackInTheirOwn) {
  const std::array<std::string, 3> cases[] = {
      {"持ち時間", "各4時間", "$TIME_LIMIT:04:00+00"},
      {"持ち時間", "１０分＋３０秒", "$TIME_LIMIT:00:10+30"},
      {"持ち時間", "90分 切れたら1分将棋", "$TIME_LIMIT:01:30+60"},
      {"持ち時間", "00:25+00", "$TIME_LIMIT:00:25+00"},
      {"持ち時間", "900+0+5", "$TIME:900+0+5"},
      {"後手持ち時間", "60+10+0", "$TIME-:60+10+0"},
      {"持ち時間", "チェスクロック", ""},
      {"開始日時", "2024/05/03(金) 9:00", "$START_TIME:2024/05/03 09:00:00"},
      {"終了日時", "1999年1月2日（土）", "$END_TIME:1999/01/02"},
      {"開始日時", "12/30/2018 10:29:48 PM", ""}};
  for (const auto& [key, value, field] : cases) {
    Record record = kifu::record_of(Game());
    record.add_header(key, value);
    const std::string text = write_record(record, Format::kCsa).bytes;
    const std::size_t at = std::min(text.find('$'), text.size());
    EXPECT_EQ(text.substr(at, text.find('\n', at) - at), field);
    EXPECT_EQ(read_one(text).headers, record.headers) << text;
  }
  EXPECT_EQ(read_one("$TIME:900+0+5\nPI\n+").header("持ち時間"), "900+0+5");
}

TEST(Write, CsaScoresAreInItsForm) {
  for (const std::string score : {"102", "-7"}) {
    Record record = short_game();
    record.nodes[2].add_comment("*評価値=" + score);
    const std::string text = write_record(record, Format::kCsa).bytes;
    EXPECT_TRUE(mentions(text, "T62\n'** " + score + "\n"));
    EXPECT_EQ(read_one(text).nodes, record.nodes);
  }
}

TEST(Write, Ki2HasAVersionLineOnlyInUtf8) {
  EXPECT_TRUE(write_record(short_game(), Format::kKi2u).bytes.starts_with("#KI2 version"));
  EXPECT_EQ(write_record(short_game(), Format::kKi2).bytes.find('#'), std::string::npos);
  const Record odd = read_one("#KI2\nN+a：b\n▲７六歩");
  EXPECT_EQ(read_one(write_record(odd, Format::kKi2).bytes).headers, odd.headers);
}

TEST(Write, DecodesANameThatIsNotUtf8) {
  for (const auto& [bytes, name] :
       {std::pair("\x8B\x5A\x8D\x49 2", "技巧 2"), {"\x90\x85\x8F\xA0", "水匠"}}) {
    Record record = kifu::record_of(Game());
    record.add_player(kWhite, bytes);
    const Record back = read_one(write_record(record, Format::kKifu).bytes);
    EXPECT_EQ(back.player(kWhite), name);
  }
}

TEST(Write, BlamesTheSideWhoseMoveWasTheFoul) {
  const auto kif = [](const char* csa) { return write_record(read_one(csa), Format::kKifu).bytes; };
  EXPECT_TRUE(mentions(kif("+7776FU\n-3334FU\n+8833UM\n-8384FU\n%ILLEGAL_MOVE"), "先手の反則勝ち"));
  EXPECT_TRUE(mentions(kif("+7776FU\n-3334FU\n+6766FU\n-2266KA\n+5756FU\n-6677UM\n+2726FU\n%TORYO"),
                       "後手の反則勝ち"));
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

TEST(Write, EveryEndingComesBackWithItsComment) {
  for (int ending = 1; ending <= static_cast<int>(Ending::kOther); ++ending) {
    for (const char* moves : {"startpos", "startpos moves 7g7f"}) {
      Record record = kifu::record_of(parse_game(moves), static_cast<Ending>(ending));
      if (record.ending() == Ending::kOther)
        record.nodes.back().closing_words = "接続切れで先手の勝ち";
      record.nodes[record.nodes.size() - 2].add_comment("before");
      record.nodes[record.nodes.size() - 2].bookmark = "mark";
      record.nodes.back().add_comment("after");
      for (const Format format : {Format::kKif, Format::kKi2, Format::kCsa, Format::kJkf}) {
        Record back = read_one(write_record(record, format).bytes);
        if (format >= Format::kCsa) back.nodes[record.nodes.size() - 2].bookmark = "mark";
        EXPECT_TRUE(back.nodes == record.nodes) << ending << name_of(format);
      }
    }
  }
}

TEST(Write, GivesOtherDrawsAsAnImpasseInKif) {
  for (const std::string word : {"最大手数", "引き分け"}) {
    const kifu::Written written = write_record(read_one("1 ７六歩(77)\n2 " + word), Format::kKifu);
    EXPECT_TRUE(written.bytes.ends_with("2 持将棋\n*" + word + "にて終局\nまで1手で持将棋\n"));
    EXPECT_TRUE(written.warnings.empty());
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
