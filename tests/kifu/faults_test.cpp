// Records as sites, servers and people make them. Each kind comes with a twin.
#include <gtest/gtest.h>

#include "base/encoding.h"
#include "base/io/files.h"
#include "kifu/pasted.h"
#include "kifu/problems.h"
#include "kifu/records.h"
#include "support/files.h"

namespace yomikiri::test {
namespace {

// "START: moves ending, winner", where the usual start and no winner are left out.
std::string gist_of(const kifu::Record& record) {
  const std::string start = to_sfen(record.start.board);
  std::string text = start == kStartSfen ? "" : start.substr(0, start.size() - 2) + ": ";
  text += tree_text(record);
  const std::optional<Color> winner = record.winner();
  return winner ? text + ", " + std::string(english_name(*winner)) : text;
}

struct Sample {
  std::string text;
  std::string gist;
  std::string warning{};  // Empty if there must be none
};

// Every format that holds the gist must also give it back.
void expect_read(const std::vector<Sample>& samples) {
  for (const Sample& sample : samples) {
    SCOPED_TRACE(sample.text);
    const kifu::Reading reading = kifu::read_records(sample.text, "a");
    ASSERT_EQ(reading.games.size(), 1U);
    EXPECT_EQ(gist_of(reading.games[0]), sample.gist);
    const std::string warnings = testing::PrintToString(reading.warnings);
    EXPECT_TRUE(mentions(warnings, sample.warning.empty() ? "{}" : sample.warning));
    for (const auto format : {kifu::Format::kKif, kifu::Format::kKi2u, kifu::Format::kJkf}) {
      EXPECT_EQ(gist_of(read_one(write_record(reading.games[0], format).bytes)), sample.gist);
    }
  }
}

std::string diagram_of(const std::string& sfen) {
  kifu::Record record;
  record.start = parse_setup(sfen);
  const std::string text = write_record(record, kifu::Format::kKifu).bytes;
  const std::size_t top = text.find("+--");
  return text.substr(top, text.rfind("--+\n") + 4 - top);
}

const std::string kHeadGold = "4k4/9/4P4/9/9/9/9/9/9 b G";
const std::string kCorner = "8k/9/8P/9/9/9/9/9/9 b Gs";
const std::string kTwoMoves = "1 ７六歩(77)\n2 ３四歩(33)\n";

TEST(RealRecords, MayHaveMoreAfterAMove) {
  expect_read({
      {diagram_of(kHeadGold) +
           "先手の持駒：金\n手合割：詰将棋\n1 ５二金打 ( 0:00/00:00:00) ( 0:00/00:00:00)",
       kHeadGold + ": G*5b"},
      {"1 ２六歩(27) (0:07/0:00:07)(0:01) +\n変化：1手\n1 ５六歩(57)!?", "2g2f (5g5f)"},
      {"1 ７六歩(77) 2 ３四歩(33) 3 投了", "7g7f 3c3d resignation, White"},
      {"startpos moves 7g7f 3c3d 第21局", "7g7f 3c3d", "line 1: ignored"},
      {"1 ７六歩(77) (abc)", "7g7f", "line 1: ignored '(abc)'"},
      {"手合割：平手 # メモ\n1 ７六歩(77)", "7g7f"},
      {"先手番　#x\n1 ２六歩(27) # good\n2 投了\nまで1手で先手の勝ち # y",
       "2g2f resignation, Black"},
  });
  EXPECT_EQ(read_one("1 ２六歩(27) (0:07/0:00:07)(0:01)").nodes[1].milliseconds, 7000);
  EXPECT_EQ(read_one("棋戦：Cup #3\n▲７六歩").header("棋戦"), "Cup #3");
}

TEST(RealRecords, NameTheHandicapsOfSites) {
  const std::string black = "/9/9/9/PPPPPPPPP/1B5R1/LNSGKGSNL w ";
  expect_read({
      {"手合割：歩三兵\n1   ５二玉(51)   (0:3/0:0:3)", "4k4/9/9" + black + "3p: 5a5b"},
      {"手合割：裸玉\n△４二玉", "4k4/9/9" + black + "-: 5a4b"},
      {"手合割：トンボ＋香\n△３四歩", "l3k3l/1r5b1/ppppppppp" + black + "-: 3c3d"},
      {"手合割：飛香得\n△３四歩", "lnsgkgsn1/7b1/ppppppppp" + black + "RL: 3c3d"},
      {"手合割：平手(レート)\n▲７六歩", "7g7f"},
  });
  EXPECT_TRUE(is_refused("手合割：五々将棋\n▲５四歩", "the handicap '五々将棋' is unknown"));
}

TEST(RealRecords, TakeTheResultFromAServer) {
  const std::string game = "V2\nN+a\nN-b\nTo_Move:+\nPI\n+\n+7776FU\nT6\n";
  expect_read({
      {game + "-3334FU\n#ILLEGAL_MOVE\n#GOTE_WIN", "7g7f 3c3d foul, White"},
      {game + "#TIME_UP\n#SENTE_WIN", "7g7f time, Black"},
      {game + "#ILLEGAL_MOVE\n#GOTE_WIN", "7g7f foul, White"},
      {game + "%TORYO\n#RESIGN\n#LOSE", "7g7f resignation, Black"},
      {game + "#SENNICHITE\n#DRAW", "7g7f repetition"},
      {game + "#ILLEGAL_MOVE", "7g7f other", "does not say whose"},
      {game + "'summary:illegal move:a win:b lose", "7g7f foul, Black"},
      {game + "'summary:oute_sennichite:a lose:b win", "7g7f foul, White"},
      {game + "'summary:max_moves:a draw:b draw", "7g7f move limit"},
      {game + "'summary:abnormal:a lose:b win", "7g7f other, White"},
      {game + "%KACHI\n'summary:kachi:a lose:b win", "7g7f declaration, White"},
      {game + "-3334FU\n%KACHI\n'summary:illegal kachi:a lose:b win", "7g7f 3c3d foul, White",
       "line 11: by the stated result White wins, but by the ending Black wins"},
      {game + "%KACHI\n'summary:illegal kachi:a win:b lose", "7g7f foul, Black", "stated result"},
      {game + "chat from the server\n-3334FU", "7g7f 3c3d", "line 9: ignored"},
  });
}

TEST(RealRecords, MayPlayOnAfterAFoul) {
  const std::string foul = kTwoMoves + "3 ３三角成(88)\n4 ８四歩(83)\n5 ５一馬(33)\n";
  expect_read({
      {foul, "7g7f 3c3d 8h3c+ 8c8d! foul, Black", "line 4: move 4"},
      {foul + "6 投了\n変化：5手\n5 ２六歩(27)\n変化：2手\n2 ８四歩(83)",
       "7g7f 3c3d (8c8d) 8h3c+ 8c8d! foul, Black", "and Black wins"},
      {"+2726FU,-2324FU,+2625FU,-2425FU,+2825HI,-0055FU,+7776FU,%TORYO",
       "2g2f 2c2d 2f2e 2d2e 2h2e P*5e! foul, Black", "move 6"},
  });
  EXPECT_EQ(read_one(foul + "*bang").nodes.back().comment, "5 ５一馬(33)\nbang\n");
}

TEST(RealRecords, ListVariationsInAnyOrder) {
  const std::string main = "1 ７六歩(77)\n2 ３四歩(33)+\n3 ２六歩(27)\n4 ８四歩(83)+\n";
  const std::string longer = "変化：2手\n2 ５四歩(53)\n3 ５六歩(57)\n4 １四歩(13)\n";
  expect_read({
      {main + "変化：2手\n2 ５四歩(53)\n変化：4手\n4 ４四歩(43)",
       "7g7f 3c3d (5c5d) 2g2f 8c8d (4c4d)"},
      {main + "変化：1手\n変化：4手\n4 ４四歩(43)", "7g7f 3c3d 2g2f 8c8d (4c4d)"},
      {main + longer + "変化：4手\n4 ４四歩(43)", "7g7f 3c3d (5c5d 5g5f 1c1d) 2g2f 8c8d (4c4d)"},
      {"▲７六歩△３四歩▲２六歩\n変化：1手\n▲５六歩\n変化：3手\n▲６六歩",
       "7g7f (5g5f) 3c3d 2g2f (6g6f)"},
  });
  EXPECT_TRUE(is_refused(
      "▲７六歩△３四歩▲２六歩\n変化：2手\n△８四歩▲６八銀\n変化：1手\n▲５六歩\n変化：3手\n▲１六歩",
      "several others have"));
}

TEST(RealRecords, EndInManyWays) {
  expect_read({
      {kTwoMoves + "3 接続切れ", "7g7f 3c3d other", "line 3: the ending"},
      {"1 ２六歩(27)\n2 Disconnected ( 0:01/00:00:01)", "2g2f other", "is unknown"},
      {"1   ７六歩(77)   (0:4/0:0:4)\n*時間切れにて終局", "7g7f time, Black"},
      {kTwoMoves + "*反則手にて終局", "7g7f 3c3d foul, Black"},
      {kTwoMoves + "*昨日の対局は夜にて終局", "7g7f 3c3d"},
      {kTwoMoves + "3 投了\nまで2手で先手の勝ち", "7g7f 3c3d other, Black",
       "stated result is kept"},
      {kTwoMoves + "3 中断\nまで2手で後手の勝ち", "7g7f 3c3d resignation, White", "stated result"},
      {kTwoMoves + "まで2手で先手の反則により後手の勝ち", "7g7f 3c3d foul, White"},
  });
  EXPECT_TRUE(
      mentions(write_record(read_one("▲７六歩\n*時間切れにて終局"), kifu::Format::kCsa).bytes,
               "+7776FU\n%TIME_UP\n"));
  EXPECT_TRUE(is_refused(kTwoMoves + "3 パス\n4 ８四歩(83)", "line 4"));
}

TEST(RealRecords, LoseByADeclarationThatTheServerRejects) {
  expect_read({
      {"PI\n+\n+7776FU\n%KACHI\n#ILLEGAL_MOVE\n#LOSE", "7g7f foul, Black", "stated result is kept"},
      {"PI\n+\n%KACHI,T3\n#ILLEGAL_MOVE", "foul, White", "stated result is kept"},
      {"PI\n+\n+7776FU\n%KACHI\n#JISHOGI\n#WIN", "7g7f declaration, White"},
  });
}

TEST(RealRecords, TakeNoResultAndNoMoveFromARemark) {
  expect_read({
      {kTwoMoves + "*前例は千日手にて終局", "7g7f 3c3d"},
      {kTwoMoves + "*前局は先手の時間切れにて終局", "7g7f 3c3d"},
      {kTwoMoves + "*先手の時間切れにて終局", "7g7f 3c3d time, White"},
      {kTwoMoves + "まで2手で後手の勝ち。先手の勝負手は不発", "7g7f 3c3d resignation, White"},
      {kTwoMoves + "3 投了\nまで2手で後手勝ち、先手の勝率は5割", "7g7f 3c3d resignation, White"},
      {"▲２六歩△８四歩\n▲７六歩△３四歩なら穏やか。\n▲２五歩", "2g2f 8c8d 2f2e", "line 2: ignored"},
      {"▲２六歩△８四歩\n▲７六歩△３四歩と進めば互角。", "2g2f 8c8d", "line 2: ignored"},
  });
}

TEST(RealRecords, LabelHandsAsProblemsDo) {
  expect_read({
      {"玉方の持駒：なし\n" + diagram_of(kHeadGold) + "攻方の持駒：金", kHeadGold + ": "},
      {"受方持ち駒：銀\n" + diagram_of(kCorner) + "詰方の持駒　金", kCorner + ": "},
      {"持駒：銀\n" + diagram_of(kCorner) + "持駒：金", kCorner + ": "},
      {"持駒 金\n" + diagram_of(kHeadGold), kHeadGold + ": "},
      {diagram_of(kHeadGold) + "太郎の持駒：金", "4k4/9/4P4/9/9/9/9/9/9 b -: ", "whose hand"},
  });
}

TEST(RealRecords, GiveTheTurnByTheMovesAroundADiagram) {
  const std::string opened = "lnsgkgsnl/1r5b1/ppppppppp/9/9/2P6/PP1PPPPPP/1B5R1/LNSGKGSNL w -";
  const std::string taken = "lnsgkgsnl/1r5+B1/pppppp1pp/6p2/9/2P6/PP1PPPPPP/7R1/LNSGKGSNL w B";
  const std::string pawns = "4k4/9/9/9/4p4/4P4/9/9/4K4 b -";
  expect_read({
      {diagram_of(opened) + "手数＝1  ▲７六歩  まで", opened + ": "},
      {diagram_of(opened) + "手数＝1 まで", opened + ": ", "by the number of moves"},
      {diagram_of(opened) + "（後手番）", opened + ": "},
      {diagram_of(opened) + "後手番です。", opened + ": "},
      {diagram_of(opened) + "△３四歩", opened + ": 3c3d", "by the first move"},
      {diagram_of(taken) + "先手の持駒：角\n手数＝3  ▲２二角成  まで\n後手番\n4 同　銀(31)",
       taken + ": 3a2b"},
      {diagram_of(pawns) + "手数＝40 △５五歩 まで\n▲同歩", pawns + ": 5f5e"},
  });
}

TEST(RealRecords, AreInWesternNotation) {
  expect_read({
      {"[Sente \"A\"]\n[Gote \"B\"]\n1.P7g-7f\n2.P3c-3d\n3.B8hx2b+\n4.S3ax2b",
       "7g7f 3c3d 8h2b+ 3a2b"},
      {"1. P-76 P-34 2. Bx22= Sx 3. B*45 0-1", "7g7f 3c3d 8h2b 3a2b B*4e other, White"},
      {"[Result \"1-0\"]\nP2g-2f {a (good)\nmove} (P-7f (P-5f) P-3d) (P-1f) P-8d G6i-7h",
       "2g2f (7g7f 3c3d) (5g5f) (1g1f) 8c8d 6i7h resignation, Black"},
      {"[SFEN \"" + kHeadGold + " 1\"]\n1.G'5b (00:03 / 00:00:03)\n2.Mate",
       kHeadGold + ": G*5b mate, Black"},
  });
  EXPECT_EQ(read_one("[Gote \"a \\\"b\\\"\"]\nP-7f").player(kWhite), "a \"b\"");
  EXPECT_TRUE(is_refused("[Sente \"A\"]\n1.P7g-7f\n2.Q3c-3d", "line 3: move 2, 'Q3c-3d'"));
}

TEST(RealRecords, AreOnOneLineOrInAnAddress) {
  expect_read({
      {"V2.2,PI,+,+7776FU,-3334FU,%TORYO", "7g7f 3c3d resignation, White"},
      {"N+a,N-b,PI,+,+2726FU,T3,%CHUDAN", "2g2f interruption"},
      {"4k4/9/4P4/9/9/9/9/9/9_b_G_1", kHeadGold + ": "},
      {"https://example.org/editor/standard/8k/9/8P/9/9/9/9/9/9_b_Gs_1?color=sente",
       kCorner + ": "},
      {"http://example.org/?sfen=4k4%2F9%2F9%2F9%2F9%2F9%2F9%2F9%2F%2Bb%2BP7+b+G+1&moves=G*5e.5a4a",
       "4k4/9/9/9/9/9/9/9/+b+P7 b G: G*5e 5a4a"},
      {"SFEN: \"" + kCorner + " １\"", kCorner + ": "},
  });
  EXPECT_EQ(read_one("V2.2,N+a,N-b,PI,+").player(kWhite), "b");
}

TEST(RealRecords, ArePastedFromAnArticle) {
  expect_read({
      {"初手から▲７六歩△３四歩▲２六歩（第1図）", "7g7f 3c3d 2g2f"},
      {"対局は▲２六歩に△８四歩と進んだ。\n▲２六歩では▲７六歩も多い。\n第1図以下の指し手　▲２五歩、△"
       "８五歩（第2図）\n"
       "第2図から▲７八金が定跡だ。",
       "2g2f 8c8d 2f2e 8d8e", "line 2: ignored"},
      {"備考：初手から▲２六歩△８四歩\n▲７六歩", "7g7f"},
  });
  EXPECT_TRUE(is_refused("▲７六歩\n△３四歩 ｢２六歩 △８四歩", "line 2: cannot read a move"));
  EXPECT_TRUE(is_refused("第3図から▲７六歩△３四歩", "a figure, which the text does not give"));
  EXPECT_TRUE(is_refused("▲７六歩△３四歩には▲２六歩もある", "cannot tell the game's moves"));
}

TEST(RealRecords, MayBeGarbled) {
  for (const char* text :
       {"\uFFFD荇\uFFFD\uFFFDF\n   1 \uFFFDV\uFFFDZ\uFFFD\uFFFD(77)", "1 ‚V˜Z•à(77)",
        "#KIF version=2.0\n1 ??\?(77)", "#KI2 version=2.0\n笆ｲ・怜・豁ｩ"}) {
    EXPECT_TRUE(is_refused(text, "garbled by being saved in a wrong encoding")) << text;
  }
  expect_read({{"手合割：平手\n1 ７六歩(77)\n*途中で切れた\xE6\xAD\n2 ３四歩(33)", "7g7f 3c3d",
                "line 3: some bytes are not text"}});
}

TEST(Pasted, PositionsAndMovesAreInAnyNotation) {
  const auto no_warning = [](const std::string& text) { ADD_FAILURE() << text; };
  EXPECT_EQ(kifu::parse_pasted_game(diagram_of(kHeadGold) + "持駒：金", no_warning).sfen(),
            kHeadGold + " 1");
  EXPECT_TRUE(refuses([&] { kifu::parse_pasted_game("hello", no_warning); }, "malformed SFEN"));
  Game game;
  kifu::play_pasted_moves(game, "▲７六歩、△３四歩 Bx2b+ 同　銀 B*4e, 6a5b");
  EXPECT_EQ(to_usi(game.moves()), "7g7f 3c3d 8h2b+ 3a2b B*4e 6a5b");
  EXPECT_TRUE(refuses([&] { kifu::play_pasted_moves(game, "△８四歩"); }, "move 7"));
}

TEST(ProblemLists, AreSavedFromSpreadsheets) {
  const TempDir folder;
  const auto listed = [&](const std::string& bytes) {
    write_file(folder / "p", bytes);
    std::string text;
    for (const auto& problem :
         kifu::read_mate_problems(folder / "p", kifu::MovesAre::kTheWayThere, {})) {
      text += problem.setup ? problem.name + "=" + to_sfen(problem.setup->board) : "error";
      text += ';';
    }
    return text;
  };
  EXPECT_EQ(listed("name,sfen\nfirst," + kHeadGold + " 1\n"), "first=" + kHeadGold + " 1;");
  std::string lost;
  EXPECT_EQ(listed(to_cp932("問題集 2024/01/02\r\n\r\n局面;手数;名前\r\n" + kCorner +
                                ";1;\"第1問：\"\"隅\"\"; 易\"\r\n4k4/9 b;1;x\r\n合計;2\r\n",
                            lost)),
            "第1問：\"隅\"; 易=" + kCorner + " 1;error;");
}

}  // namespace
}  // namespace yomikiri::test
