#include "match/match.h"

#include <gtest/gtest.h>

#include "base/text.h"
#include "match/mock_players.h"
#include "match/saved_games.h"
#include "shogi/text/names.h"
#include "support/errors.h"

namespace yomikiri::match {
namespace {

using namespace std::chrono_literals;
using test::refuses;
using test::text_of;

MatchPlan random_match(const std::filesystem::path& journal, std::int64_t pairs) {
  MatchPlan plan;
  plan.engines = {parse_engine_spec("random"), parse_engine_spec("random")};
  plan.conditions.openings = {"position startpos moves 7g7f", "position startpos moves 2g2f 8c8d",
                              "position startpos"};
  plan.conditions.rules.max_moves = 20;
  plan.pairs = pairs;
  plan.journal = journal;
  return plan;
}

std::map<std::int64_t, PlayedGame> saved_games(const std::vector<std::filesystem::path>& journals) {
  std::map<std::int64_t, PlayedGame> games;
  read_journals(journals, {}, [&](const PlayedGame& game, const Standings&) {
    EXPECT_TRUE(games.emplace(game.number, game).second);
  });
  return games;
}

// Black's moves take 10 and 30 ms.
PlayedGame sample_game() {
  PlayedGame game;
  game.number = 1;
  game.opening = "position startpos moves 7g7f";
  game.first_mover = kWhite;
  const auto move = [](const char* text) { return parse_usi_move(text).value_or(Move{}); };
  game.moves = {{move("3c3d"), 5ms, {}},
                {move("8h2b+"), 10ms, {4, 1000, ReportedScore{false, -7}}},
                {move("3a2b"), 5ms, {}},
                {move("B*4e"), 30ms, {99, 3000, ReportedScore{true, -2}}}};
  game.granted = {100ms, 0ms};
  game.outcome = {EndReason::kCrash, kBlack, "said \"no\"\n"};
  return game;
}

TEST(Settings, ANameThatWasStoredGarbledIsNoDifference) {
  const Settings wanted = {{"engine1.name", "水匠"}};
  const auto strictness = Strictness::kSameMachine;
  EXPECT_EQ(describe_difference({{"engine1.name", "\uFFFD\uFFFD"}}, wanted, strictness), "");
  EXPECT_NE(describe_difference({{"engine1.name", "other"}}, wanted, strictness), "");
}

TEST(Match, PlaysEachOpeningWithBothColours) {
  const test::TempDir folder;
  MatchPlan plan = random_match(folder / "j", 3);
  plan.concurrency = 3;
  EXPECT_EQ(play_match(plan, {}).pairs, (Pentanomial{0, 0, 3, 0, 0}));
  std::set<std::string> openings;
  const auto games = saved_games({folder / "j"});
  for (const auto& [number, game] : games) {
    EXPECT_EQ(game.opening, games.at(number ^ 1).opening);
    EXPECT_NE(game.engine_of(kBlack), games.at(number ^ 1).engine_of(kBlack));
    openings.insert(game.opening);
  }
  EXPECT_EQ(openings.size(), 3U);
}

TEST(Match, StopsAtAVerdictAndStaysStopped) {
  const test::TempDir folder;
  MatchPlan plan;
  plan.engines = {test::mock_spec(folder, "a", test::kShuffleKings),
                  test::mock_spec(folder, "b", test::kResign)};
  plan.sprt = Sprt{0, 200};
  plan.journal = folder / "j";
  for (int run = 0; run < 2; ++run) {
    const Standings standings = play_match(plan, {});
    EXPECT_EQ(standings.verdict, Sprt::kH1);
    EXPECT_EQ(standings.pairs, (Pentanomial{0, 0, 0, 0, 8}));  // 2.94 / ln(0.76 / 0.5) = 7.04
    EXPECT_EQ(standings.repeated_pairs, 7);
  }
}

TEST(Match, BeginsNoJournalForAnEngineThatCannotStart) {
  const test::TempDir folder;
  MatchPlan plan = random_match(folder / "j", 1);
  plan.engines[1] = parse_engine_spec("/bin/false depth=1");
  EXPECT_TRUE(refuses([&] { play_match(plan, {}); }, "engine '/bin/false' exited with code 1"));
  plan.engines[1] = test::mock_spec(folder, "b", test::kResign, "depth=1 option.Thread=1");
  EXPECT_TRUE(refuses([&] { play_match(plan, {}); }, "engine 'b': there is no option 'Thread'"));
  EXPECT_FALSE(std::filesystem::exists(folder / "j"));
}

TEST(Match, MergesShardsAndCountsNoGameTwice) {
  const test::TempDir folder;
  play_match(random_match(folder / "whole", 5), {});
  for (const std::string shard : {"1", "2"}) {
    MatchPlan plan = random_match(folder / shard, 5);
    plan.shard = parse_shard(shard + "/2");
    EXPECT_EQ(play_match(plan, {}).games(), 2 * plan.pairs_of_shard());
  }
  EXPECT_EQ(saved_games({folder / "2", folder / "1"}), saved_games({folder / "whole"}));
  const Standings merged =
      read_journals({folder / "1", folder / "whole", folder / "1"}, {}, {}).tournament.match();
  EXPECT_EQ(merged.games(), 10);
  EXPECT_EQ(merged.duplicate_games, 12);

  MatchPlan other = random_match(folder / "other", 1);
  other.conditions.openings.pop_back();
  play_match(other, {});
  EXPECT_TRUE(refuses([&] { saved_games({folder / "1", folder / "other"}); }, "'openings' is"));
  other.shard = parse_shard("0/2");
  EXPECT_EQ(other.first_pair(), 1);
  EXPECT_TRUE(refuses([] { parse_shard("3/2"); }, "I from 1 to N"));
}

TEST(Journal, ResumesFromWhereverItWasCut) {
  const test::TempDir folder;
  const MatchPlan plan = random_match(folder / "j", 2);
  play_match(plan, {});
  const std::string whole = text_of(folder / "j");
  for (const std::string_view line : split_lines(whole)) {
    const std::size_t start = line.data() - whole.data();
    for (const std::size_t cut : {start, start + line.size() / 2, start + line.size()}) {
      write_file(folder / "j", whole.substr(0, cut));
      EXPECT_EQ(play_match(plan, {}).games(), 4);
      EXPECT_EQ(text_of(folder / "j"), whole) << cut;
    }
  }
}

TEST(Journal, KeepsEveryFigureOfAGame) {
  const test::TempDir folder;
  std::string text = "\xEF\xBB\xBF" + match_journal_header({}) + "\n" + journal_line(sample_game());
  text.insert(text.size() - 1, " \r");
  write_file(folder / "j", text);
  EXPECT_EQ(saved_games({folder / "j"}).at(1), sample_game());
}

TEST(Journal, RefusesWhatIsNotItsOwnAndLeavesItAlone) {
  const test::TempDir folder;
  const MatchPlan plan = random_match(folder / "j", 2);
  play_match(plan, {});
  const std::string whole = text_of(folder / "j");
  const auto edited = [&](const std::string& from, const std::string& to) {
    return std::string(whole).replace(whole.find(from), from.size(), to);
  };
  for (const auto& [text, cause] : std::vector<std::pair<std::string, std::string>>{
           {"my notes", "line 1: this is not a yomikiri-match journal"},
           {std::string(100'000, '[') + std::string(100'000, ']'), "not a yomikiri-match journal"},
           {edited("\"version\":1", "\"version\":2"), "version '2'"},
           {edited("\"20\"", "\"30\"") + "{\"torn", "'max_moves' is '30' there, not '20'"},
           {edited("{\"game\":1", "{game"), "line 3: this is not JSON"},
           {edited("\"game\":1", "\"game\":-1"), "line 3: expected a whole number"},
           {edited("\"nodes\"", "\"knots\""), "'nodes' not found"},
           {edited("\"moves\":\"", "\"moves\":\"1a1i "), "1a1i"}}) {
    write_file(folder / "j", text);
    EXPECT_TRUE(refuses([&] { play_match(plan, {}); }, cause));
    EXPECT_EQ(text_of(folder / "j"), text);
  }
}

TEST(Journal, NoticesARebuiltEngineButStillMerges) {
  const test::TempDir folder;
  MatchPlan plan = random_match(folder / "old", 1);
  plan.engines[0] = parse_engine_spec("./engine depth=1 'dir=" + folder.path().string() + "'");
  const auto build = [&](const std::string& version) {
    write_file(folder / "engine", "#!/bin/sh\n# " + version + "\nexec " +
                                      test::mock_engine(folder / "mock", test::kResign));
    std::filesystem::permissions(folder / "engine", std::filesystem::perms::owner_all);
  };
  build("1");
  play_match(plan, {});
  build("2");
  EXPECT_TRUE(refuses([&] { play_match(plan, {}); }, "program_checksum"));
  plan.journal = folder / "new";
  plan.pairs = 2;
  play_match(plan, {});
  EXPECT_EQ(saved_games({folder / "old", folder / "new"}).size(), 4U);
}

TEST(Standings, AccountsForEachEnginesTime) {
  Standings standings;
  standings.add(sample_game());
  const EngineStanding& black = standings.engines[1];
  EXPECT_EQ(black.wins, 1);
  EXPECT_NEAR(black.effort.mean_ms().value_or(0), 20, 1e-9);
  EXPECT_EQ(black.effort.median_ms(), 10);
  EXPECT_EQ(black.effort.longest_ms(), 30);
  EXPECT_NEAR(black.effort.clock_share().value_or(0), 0.4, 1e-9);
  EXPECT_NEAR(black.effort.nodes_per_second().value_or(0), 100'000, 1e-3);
  EXPECT_EQ(black.effort.mean_depth(), 4);
  EXPECT_TRUE(black.faults.empty());
  EXPECT_EQ(standings.engines[0].faults.at(EndReason::kCrash), 1);
  EXPECT_FALSE(standings.engines[0].effort.clock_share());
  EXPECT_EQ(pair_count(standings.pairs), 0);
}

}  // namespace
}  // namespace yomikiri::match
