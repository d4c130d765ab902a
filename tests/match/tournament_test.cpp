#include <gtest/gtest.h>

#include "match/mock_players.h"
#include "match/saved_games.h"
#include "support/errors.h"

namespace yomikiri::match {
namespace {

MatchPlan random_field(std::string_view letters, const std::filesystem::path& journal) {
  MatchPlan plan;
  for (const char letter : letters) {
    plan.engines.push_back(parse_engine_spec(std::string("random name=") + letter));
  }
  plan.conditions.rules.max_moves = 6;
  plan.pairs = 3;
  plan.journal = journal;
  return plan;
}

std::set<std::string> lines_of(const std::vector<std::filesystem::path>& journals) {
  std::set<std::string> lines;
  read_journals(journals, {}, [&](PlayedGame game, const Standings&) {
    for (PlayedMove& move : game.moves) move.elapsed = {};
    lines.insert(journal_line(game));
  });
  return lines;
}

TEST(Tournament, AGauntletGrowsIntoARoundRobin) {
  const test::TempDir folder;
  MatchPlan plan = random_field("abcd", folder / "j");
  plan.is_gauntlet = true;
  plan.concurrency = 2;
  const Tournament gauntlet = play_tournament(plan, {});
  EXPECT_EQ(gauntlet.engines()[0].games(), 18);
  EXPECT_EQ(gauntlet.engines()[3].games(), 6);
  plan.is_gauntlet = false;
  int played = 0;
  const Tournament whole = play_tournament(plan, [&](const auto&, const auto&) { ++played; });
  EXPECT_EQ(played, 18);
  for (const EngineStanding& engine : whole.engines()) EXPECT_EQ(engine.draws, 18);
  EXPECT_TRUE(test::text_of(folder / "j").starts_with(R"({"format":"yomikiri-tournament")"));
  EXPECT_TRUE(
      test::refuses([&] { play_tournament(random_field("abc", folder / "j"), {}); }, "engine4"));
}

TEST(Tournament, ShardsPlayTheWholeOnceAndShareItEvenly) {
  const test::TempDir folder;
  play_tournament(random_field("abcde", folder / "whole"), {});
  std::vector<std::filesystem::path> parts;
  for (int index = 1; index <= 5; ++index) {
    MatchPlan plan = random_field("abcde", parts.emplace_back(folder / std::to_string(index)));
    plan.shard = {index, 5};
    int played = 0;
    play_tournament(plan, [&](const auto&, const auto&) { ++played; });
    EXPECT_EQ(played, 12);
    EXPECT_EQ(plan.pairs_of_shard(), 6);
  }
  EXPECT_EQ(lines_of(parts).size(), 60U);
  EXPECT_EQ(lines_of(parts), lines_of({folder / "whole"}));
}

TEST(Tournament, JoinsMatchesByNameWhicheverEngineWasFirst) {
  const test::TempDir folder;
  const EngineSpec resigner = test::mock_spec(folder, "b", test::kResign);
  MatchPlan first = random_field("ab", folder / "ab");
  MatchPlan second = random_field("cb", folder / "cb");
  first.engines[1] = second.engines[1] = resigner;
  second.conditions.seed = 2;
  play_match(first, {});
  play_match(second, {});
  SavedGames saved = read_journals({folder / "ab", folder / "cb"}, {}, {});
  EXPECT_FALSE(saved.share_openings);
  EXPECT_EQ(saved.tournament.engines().at(1).losses, 12);
  EXPECT_EQ(saved.tournament.engines().at(2).wins, 6);
  EXPECT_EQ(saved.tournament.match({1, 2}).pairs, (Pentanomial{3, 0, 0, 0, 0}));
  EXPECT_EQ(saved.tournament.ranking().back().engine, 1);

  play_match(random_field("db", folder / "db"), {});
  EXPECT_TRUE(test::refuses(
      [&] {
        read_journals({folder / "ab", folder / "db"}, {}, {});
      },
      "cannot both be called 'b'"));
  EXPECT_TRUE(test::refuses(
      [&] {
        read_journals({folder / "ab", folder / "cb"}, Sprt{}, {});
      },
      "SPRT"));
  MatchPlan longer = random_field("ae", folder / "ae");
  longer.conditions.rules.max_moves = 8;
  play_match(longer, {});
  EXPECT_TRUE(test::refuses(
      [&] {
        read_journals({folder / "ab", folder / "ae"}, {}, {});
      },
      "max_moves"));
}

}  // namespace
}  // namespace yomikiri::match
