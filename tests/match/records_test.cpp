#include "match/results/records.h"

#include <gtest/gtest.h>

#include "kifu/read.h"
#include "kifu/write.h"
#include "match/mock_players.h"
#include "shogi/text/names.h"
#include "support/errors.h"

namespace yomikiri::match {
namespace {

const EngineNames kRecordNames = {"first", "second"};

// Black is to move at its end.
PlayedGame short_game(const Outcome& outcome) {
  PlayedGame game;
  game.number = 7;
  game.opening = "position startpos moves 7g7f";
  game.first_mover = kWhite;
  int value = 30;
  for (const char* move : {"3c3d", "2g2f", "8c8d"}) {
    SearchReport report;
    report.score = ReportedScore{game.moves.size() == 2, ++value};
    game.moves.push_back({parse_usi_move(move).value_or(Move{}), Microseconds(2'000'400), report});
  }
  game.outcome = outcome;
  return game;
}

TEST(Records, ALoserAdjudicatedAfterItsMoveResignsInstead) {
  const kifu::Record record =
      game_record(short_game({EndReason::kAdjudication, kBlack, ""}), kRecordNames);
  EXPECT_EQ(record.winner(), kBlack);
  EXPECT_EQ(to_usi(record.game().moves()), "7g7f 3c3d 2g2f");
}

TEST(Records, EveryEndingReadsBackWithItsWinner) {
  const std::vector<Outcome> outcomes = {{EndReason::kNoLegalMove, kWhite, ""},
                                         {EndReason::kResignation, kWhite, ""},
                                         {EndReason::kDeclaration, kBlack, ""},
                                         {EndReason::kDeclaration, {}, ""},
                                         {EndReason::kTry, kWhite, ""},
                                         {EndReason::kRepetition, {}, ""},
                                         {EndReason::kPerpetualCheck, kBlack, ""},
                                         {EndReason::kPerpetualCheck, kWhite, ""},
                                         {EndReason::kMoveLimit, {}, ""},
                                         {EndReason::kAdjudication, kWhite, ""},
                                         {EndReason::kAdjudication, {}, ""},
                                         {EndReason::kIllegalMove, kWhite, "played\n1 投了"},
                                         {EndReason::kFalseDeclaration, kWhite, ""},
                                         {EndReason::kTime, kWhite, ""},
                                         {EndReason::kHang, kWhite, ""},
                                         {EndReason::kCrash, kBlack, "exited"},
                                         {EndReason::kFlood, kWhite, ""}};
  for (const kifu::Format format : {kifu::Format::kKif, kifu::Format::kCsa}) {
    for (const Outcome& outcome : outcomes) {
      const std::string bytes =
          kifu::write_record(game_record(short_game(outcome), kRecordNames), format).bytes;
      const kifu::Record record = kifu::read_records(bytes, "game").games.at(0);
      EXPECT_EQ(record.winner(), outcome.winner) << bytes;
      EXPECT_EQ(to_usi(record.game().moves()), "7g7f 3c3d 2g2f 8c8d");
      EXPECT_TRUE(record.nodes.back().comment.starts_with(to_string(outcome.ending))) << bytes;
    }
  }
}

TEST(Records, HoldPlayersTimesAndBlacksScores) {
  const kifu::Record record =
      game_record(short_game({EndReason::kCrash, kWhite, "exited"}), kRecordNames);
  EXPECT_EQ(record.player(kBlack), "second");
  EXPECT_EQ(record.nodes[1].milliseconds, std::nullopt);
  EXPECT_EQ(record.nodes[2].milliseconds, 2000);
  EXPECT_EQ(record.nodes[2].comment, "*評価値=-31\n");
  EXPECT_EQ(record.nodes[3].comment, "*評価値=32\n");
  EXPECT_EQ(record.nodes[4].comment, "*詰み=後手勝ち:33手\n");
  EXPECT_EQ(record.nodes[5].comment, "crash: second exited\n");
}

TEST(Records, NeverReplaceAnotherGame) {
  const test::TempDir folder;
  const RecordFolder records(folder / "games", kifu::Format::kCsa);
  for (const EndReason ending :
       {EndReason::kResignation, EndReason::kTime, EndReason::kResignation}) {
    records.save(short_game({ending, kWhite, ""}), kRecordNames, RecordFolder::kFromJournal);
  }
  EXPECT_TRUE(test::mentions(test::text_of(folder / "games/game-000007.csa"), "%TORYO"));
  EXPECT_TRUE(test::mentions(test::text_of(folder / "games/game-000007-2.csa"), "%TIME_UP"));
  EXPECT_FALSE(std::filesystem::exists(folder / "games/game-000007-3.csa"));
  EXPECT_TRUE(test::refuses(
      [&] { return RecordFolder(folder / "games/game-000007.csa", kifu::Format::kCsa); },
      "cannot make the folder"));
}

}  // namespace
}  // namespace yomikiri::match
