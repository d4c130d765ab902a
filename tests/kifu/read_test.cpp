#include <gtest/gtest.h>

#include "base/random.h"
#include "kifu/records.h"
#include "kifu/size_limits.h"
#include "support/random_games.h"

namespace yomikiri::test {
namespace {

using kifu::Ending;
using kifu::Record;

TEST(Read, TellsTheEncodingFromTheContent) {
  EXPECT_EQ(moves_in("手合割：平手\n1 ７六歩(77)"), "7g7f");
  EXPECT_EQ(moves_in("\uFEFF手合割：平手\n1 ７六歩(77)"), "7g7f");
  EXPECT_EQ(moves_in("1 \x82\x56\x98\x5A\x95\xE0(77)"), "7g7f");    // CP932
  EXPECT_EQ(moves_in("1 \xA3\xB7\xCF\xBB\xCA\xE2(77)"), "7g7f");    // EUC-JP
  EXPECT_EQ(moves_in("\xB2\x25\x17\xFF\x6D\x51\x69\x6B"), "7g7f");  // UTF-16 with no zero byte
  EXPECT_TRUE(is_refused("手合割：平手\n1 ７六\xE6\xAD", "a, line 2: cannot read a move"));
  EXPECT_TRUE(is_refused(std::string("PI\n+\n\0+7776FU", 13), "a, line 3: this is not text"));
  EXPECT_TRUE(is_refused(" \n", "empty"));
  EXPECT_TRUE(is_refused("Dear reader,\n題：手紙\n", "no game record"));
}

TEST(Read, TakesTheSpellingsOfSitesAndApps) {
  for (const char* text : {
           "1 ７六歩(77)\n2 ３四歩(33)\n3 ２二角成(88)\n4 同　銀(31)",
           "１　７六歩（７７）\n２　３四歩（３３）\n３　２二角成（８８）\n４　仝銀（３１）",
           "1 ▲76歩(77) (0:1/)\n2 △34歩(33)\n3. 2二角成(88) +\n4２二同銀(31)",
           "▲７六歩△３四歩▲２二角成△同 銀",
           "☗7六歩、☖3四歩\n☗22角成 ☖同銀\n",
           "７六歩 ３四歩 ２二角成 同銀",
           "+7776FU,T1,-3334FU\n+8822UM\n-3122GI",
           "7g7f 3c3d\n8h2b+ 3a2b",
           ("lnsgkgsnl/1r5b1/ppppppppp/9/9/9/PPPPPPPPP/1B5R1/LNSGKGSNL b - "
            "moves 7g7f 3c3d 8h2b+ 3a2b"),
       }) {
    EXPECT_EQ(moves_in(text), "7g7f 3c3d 8h2b+ 3a2b") << text;
  }
}

TEST(Read, KeepsHeadersTimesCommentsAndBookmarks) {
  const Record record = read_one(
      "先手: 甲\n後手：乙：丙\n備考：一\n備考：二\n*start\n1 ７六歩(77) ( "
      "1:02/00:01:02)\n*a\n*\n*　b\n&mark\n");
  EXPECT_EQ(record.player(kBlack), "甲");
  EXPECT_EQ(record.player(kWhite), "乙：丙");
  EXPECT_EQ(record.header("備考"), "一\n二");
  EXPECT_EQ(record.nodes[0].comment, "start\n");
  EXPECT_EQ(record.nodes[1].comment, "a\n\n　b\n");
  EXPECT_EQ(record.nodes[1].bookmark, "mark");
  EXPECT_EQ(record.nodes[1].milliseconds, 62'000);
  EXPECT_EQ(read_one("V3.0\nPI\n+\n+7776FU\nT1.25").nodes[1].milliseconds, 1250);
  EXPECT_EQ(read_one(R"({"header":{"\u5148\u624b":"\ud83d\ude00\""},"moves":[{}]})").player(kBlack),
            "😀\"");
}

TEST(Read, TakesJsonAsEditorsAndBrowsersSaveIt) {
  const Record record = read_one(
      "```json\n{\"moves\":　[{\"comments\":[\"a\tb\\ud83d\"]}, // the first move\n"
      R"({"move":{"piece":"FU","to":{"x":"7","y":6.0}},"time":{"now":{"m":0,"s":05}}}]})"
      "\n```");
  EXPECT_EQ(tree_text(record), "7g7f");
  EXPECT_EQ(record.nodes[0].comment, "a\tb\uFFFD\n");
  EXPECT_EQ(record.nodes[1].milliseconds, 5000);
}

TEST(Read, HangsEachVariationOnTheLineBeforeIt) {
  const Record record = read_one(
      "▲７六歩△３四歩▲２六歩\n変化：3手\n▲６六歩\n変化：2手\n△８四歩▲６八銀\n変化：3手\n▲２六歩\n"
      "変化：2手\nまで1手で中断\n");
  const std::string tree = "7g7f 3c3d (8c8d 7i6h (2g2f)) (interruption) 2g2f (6g6f)";
  EXPECT_EQ(tree_text(record), tree);
  for (const auto format : {kifu::Format::kKif, kifu::Format::kKi2, kifu::Format::kJkf}) {
    EXPECT_EQ(moves_in(write_record(record, format).bytes), tree);
  }
  EXPECT_TRUE(is_refused("▲７六歩\n変化：2手\n△３四歩", "line 2: the variation replaces move 2"));
}

TEST(Read, FlagsTheFoulThatEndsAGame) {
  const std::string moves = "1 ７六歩(77)\n2 ３四歩(33)\n3 ３三角成(88)\n4 ８四歩(83)\n";
  const kifu::Reading reading = kifu::read_records(moves + "5 反則勝ち", "a");
  EXPECT_EQ(tree_text(reading.games[0]), "7g7f 3c3d 8h3c+ 8c8d! foul");
  EXPECT_EQ(reading.games[0].winner(), kBlack);
  EXPECT_EQ(reading.games[0].game().plies(), 3);
  EXPECT_TRUE(mentions(reading.warnings.at(0), "line 4: move 4"));
  EXPECT_EQ(read_one(moves).winner(), kBlack);
  EXPECT_TRUE(is_refused("1 ７五歩(77)\n2 ３四歩(33)", "line 1: move 1, '７五歩(77)', is illegal"));
}

TEST(Read, TakesAMoveNoPieceCanMakeOnlyIfItIsCalledAFoul) {
  EXPECT_TRUE(
      is_refused("1 ７五歩(77)", "line 1: move 1, '７五歩(77)', is illegal: the pawn on 7g"));
  const Record record = read_one("1 ７五歩(77)\n2 反則勝ち");
  for (const auto format : kAllFormats) {
    EXPECT_EQ(moves_in(write_record(record, format).bytes),
              format == kifu::Format::kUsi ? "" : "7g7e! foul");
  }
}

TEST(Read, KnowsTheLargestHandicaps) {
  const auto position = [](const std::string& handicap) {
    return kifu::read_records("手合割：" + handicap + "\n1 ５二玉(51)\n", "a")
        .games.at(0)
        .game()
        .usi_position();
  };
  const std::string rest = "/9/ppppppppp/9/9/9/PPPPPPPPP/1B5R1/LNSGKGSNL w - 1 moves 5a5b";
  EXPECT_EQ(position("八枚落ち"), "position sfen 3gkg3" + rest);
  EXPECT_EQ(position("十枚落ち"), "position sfen 4k4" + rest);
}

TEST(Read, KnowsWhoFouledInCsa) {
  EXPECT_EQ(read_one("PI\n+\n+7776FU\n%+ILLEGAL_ACTION").winner(), kWhite);
  EXPECT_EQ(read_one("PI\n+\n+7776FU\n%-ILLEGAL_ACTION").winner(), kBlack);
  EXPECT_EQ(read_one("PI\n+\n+7776FU\n%ILLEGAL_MOVE").winner(), kBlack);
  EXPECT_EQ(read_one("PI\n+\n+7775FU\n%ILLEGAL_MOVE").winner(), kWhite);
}

TEST(Read, NamesTheLineAndTheCause) {
  const std::pair<const char*, const char*> cases[] = {
      {"手合割：平手\n\n1 ７六金(77)", "a, line 3: move 1, '７六金(77)': Black has no gold on 7g"},
      {"1 ７六歩(77)\n3 ３四歩(33)", "line 2: move 3 stands where move 2 should"},
      {"1 ７六歩(77)\n2 ３四象(33)", "line 2: cannot read a move"},
      {"先手：a\n1 ７六象(77)", "line 2: cannot read a move"},
      {"1 ７六歩(77)成", "unexpected '成' after the move"},
      {"1 投了\n2 ７六歩(77)", "line 2: move 2 stands"},
      {"1 同　歩(77)", "同 needs a move before it"},
      {"1 ５五角打", "Black has no bishop in hand"},
      {"▲５八金", "more than one gold"},
      {"▲７六歩▲２六歩", "it is White's move"},
      {"▲７六歩\nまで1手で中断\n△３四歩", "line 3: move 2, '△３四歩': the game has already ended"},
      {"手合割：謎\n1 ７六歩(77)", "line 1: the handicap '謎' is unknown"},
      {"先手の持駒：飛三", "not a hand"},
      {"先手の持駒：飛", "too many rooks"},
      {"先手：\n| ・ ・ ・ ・ ・ ・ ・ ・ ・|一", "line 2: the diagram has 1 ranks"},
      {"PI\n+\n+7776KI", "line 3: move 1, '+7776KI': Black has no gold on 7g"},
      {"PI\n+\n+7776F", "no move in the form"},
      {"PI\n+\n7776FU", "line 3: '7776FU' is no statement"},
      {"PI55FU\n+", "'55FU' does not fit"},
      {"N+a\nN-b", "no starting position"},
      {"position startpos moves 7g7f 3c3", "move 2, '3c3'"},
      {"\nsfen 9/9 b -", "line 2: malformed SFEN"},
      {"{\"moves\":[{},\n{\"move\":{\"piece\":\"FU\",\"to\":{\"x\":0,\"y\":1}}}]}",
       "line 2: 'x' should be"},
      {"{\"moves\":[{},\n]}", "line 2: malformed JSON"},
      {"{\"moves\":[{}", "unexpected end of input"},
      {"{}", "the member 'moves'"},
  };
  for (const auto& [text, cause] : cases) EXPECT_TRUE(is_refused(text, cause)) << text;
}

TEST(Read, SaysWhatItPassesOver) {
  const kifu::Reading reading =
      kifu::read_records("https://example.org/1\n▲甲 対 △乙\n▲７六歩\nまで2手で中断\nbye", "a");
  EXPECT_EQ(tree_text(reading.games[0]), "7g7f interruption");
  ASSERT_EQ(reading.warnings.size(), 4U);
  EXPECT_TRUE(mentions(reading.warnings[1], "line 2: ignored '▲甲 対 △乙'"));
  EXPECT_TRUE(mentions(reading.warnings[2], "counts 2 moves, but there are 1"));
}

TEST(Read, FindsEveryGameOfAFile) {
  for (const char* text : {"N+a\nPI\n+\n+7776FU\n%TORYO\n/\nN+b\nPI\n+\n+2726FU\n/\n",
                           "V2\nPI\n+\n+7776FU\n%TORYO\nV2\nPI\n+\n+2726FU\n",
                           "startpos moves 7g7f resign\nposition startpos moves 2g2f"}) {
    const kifu::Reading reading = kifu::read_records(text, "a");
    ASSERT_EQ(reading.games.size(), 2U) << text;
    EXPECT_EQ(tree_text(reading.games[0]), "7g7f resignation");
    EXPECT_EQ(tree_text(reading.games[1]), "2g2f");
  }
}

TEST(Read, LoadsAComposedDiagramButDoesNotPlayOnIt) {
  const kifu::Reading reading = kifu::read_records("P-11OU21FU22FU\nP+00KI\n+\n+0013KI", "a");
  EXPECT_TRUE(mentions(reading.warnings.at(0), "two pawns"));
  EXPECT_EQ(tree_text(reading.games[0]), "G*1c");
  EXPECT_TRUE(refuses([&] { reading.games[0].game(); }, "two pawns"));
}

std::string repeated(std::string_view text, int times) {
  std::string all;
  for (int i = 0; i < times; ++i) all += text;
  return all;
}

TEST(Read, RefusesWhatIsPastItsLimits) {
  const std::string_view shuffle = " 5i5h 5a5b 5h5i 5b5a";
  EXPECT_TRUE(is_refused("startpos moves" + repeated(shuffle, kMaxGamePlies / 4 + 1),
                         "limit of 100,000 moves in a game"));
  EXPECT_TRUE(is_refused("{\"a\":" + repeated("[", 100'000), "nested JSON values"));
  std::string headers = "先手：a\n";
  for (int i = 0; i < kifu::kMaxHeaders; ++i) headers += "k" + std::to_string(i) + "：v\n";
  EXPECT_TRUE(is_refused(headers, "limit of 500 headers"));

  const std::string_view moves[] = {"▲５八玉", "△５二玉", "▲５九玉", "△５一玉"};
  std::string nested(moves[0]);
  for (int ply = 1; ply <= kifu::kMaxVariationDepth; ++ply) {
    nested += "\n変化：" + std::to_string(ply) + "手\n";
    nested.append(moves[(ply - 1) % 4]).append(moves[ply % 4]);
  }
  const Record deepest = read_one(nested);
  EXPECT_EQ(moves_in(write_record(deepest, kifu::Format::kJkf).bytes), tree_text(deepest));
  EXPECT_TRUE(is_refused(nested + "\n変化：501手\n▲５八玉", "limit of 500 nested variations"));
}

TEST(Read, DamagedFilesAreReadOrRefusedButWhatIsReadCanBeWritten) {
  Random random(5);
  Game game(yomikiri::Setup{random_game(3, 60).board()});
  Record record =
      kifu::record_of(random_game(4, 30), Ending::kResign, std::vector<std::int64_t>(9, 1500));
  record.add_player(kBlack, "名前");
  record.nodes[2].add_comment("note");
  int refused = 0;
  for (const Record& sample : {record, kifu::record_of(game)}) {
    for (const auto format : kAllFormats) {
      const std::string bytes = write_record(sample, format).bytes;
      for (int i = 0; i < 300; ++i) {
        std::string damaged = bytes;
        const std::size_t at = random.below(bytes.size());
        damaged.replace(at, i % 10 == 0 ? bytes.size() : random.below(4),
                        bytes.substr(random.below(bytes.size()), random.below(4)));
        std::vector<Record> games;
        try {
          games = kifu::read_records(damaged, "a").games;
        } catch (const InputError&) {
          ++refused;
          continue;
        }
        games[0].start.move_number = 1;
        const std::string again = write_record(games[0], kifu::Format::kKifu).bytes;
        EXPECT_EQ(write_record(read_one(again), kifu::Format::kUsi).bytes,
                  write_record(games[0], kifu::Format::kUsi).bytes)
            << damaged;
      }
    }
  }
  EXPECT_GT(refused, 1000);
}

}  // namespace
}  // namespace yomikiri::test
