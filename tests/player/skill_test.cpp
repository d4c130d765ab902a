#include "player/skill.h"

#include <gtest/gtest.h>

#include <set>

#include "player/player.h"
#include "shogi/moves/movegen.h"
#include "support/random_games.h"

namespace yomikiri::player {
namespace {

Options at_level(int level, std::uint64_t seed, std::string opening = "auto") {
  Options options;
  options.search.hash_mib = 1;
  options.search.skill_level = level;
  options.search.seed = seed;
  options.opening = std::move(opening);
  return options;
}

std::string move_of(const Options& options, std::string_view position) {
  return Player(options).search(parse_game(position), {}).usi_text();
}

TEST(Skill, EachLevelSeesMoreThanTheOneBelow) {
  for (int level = 1; level < search::kFullSkill; ++level) {
    EXPECT_GT(sight_of(level).moves, sight_of(level - 1).moves);
    EXPECT_GT(sight_of(level).nodes, sight_of(level - 1).nodes);
  }
}

TEST(Skill, NoticesDistinctLegalMoves) {
  Random random(1);
  for (int seed = 0; seed < 100; ++seed) {
    const Game game = test::random_game(seed, 20 + seed);
    const MoveList legal(game.board());
    std::set<std::string> distinct;
    const std::vector<Move> moves = noticed_moves(game, {}, 5, random);
    for (const Move move : moves) {
      EXPECT_TRUE(legal.contains(move));
      distinct.insert(to_usi(move));
    }
    EXPECT_EQ(distinct.size(), moves.size());
    EXPECT_EQ(moves.empty(), legal.empty());
  }
}

TEST(Skill, VariesBySeedAndRepeatsWithIt) {
  std::set<std::string> moves;
  for (std::uint64_t seed = 1; seed <= 12; ++seed) {
    const std::string move =
        move_of(at_level(0, seed, "none"), "startpos moves 7g7f 3c3d 6g6f 4c4d");
    EXPECT_EQ(move, move_of(at_level(0, seed, "none"), "startpos moves 7g7f 3c3d 6g6f 4c4d"));
    moves.insert(move);
  }
  EXPECT_GT(moves.size(), 2U);
}

TEST(Skill, ABeginnerRecapturesAndMatesInOne) {
  for (std::uint64_t seed = 1; seed <= 5; ++seed) {
    EXPECT_TRUE(move_of(at_level(3, seed), "startpos moves 7g7f 3c3d 8h2b+").ends_with("2b"));
    EXPECT_EQ(move_of(at_level(3, seed), "4k4/9/4P4/9/9/9/9/9/4K4 b G 1"), "G*5b");
  }
}

TEST(Skill, MeetsTheRookPawnAsAPersonWould) {
  for (std::uint64_t seed = 1; seed <= 6; ++seed) {
    const std::string first = move_of(at_level(5, seed), "startpos moves 2g2f");
    EXPECT_TRUE(first == "3c3d" || first == "8c8d") << first;
    const std::string second = move_of(at_level(5, seed), "startpos moves 2g2f " + first + " 2f2e");
    EXPECT_TRUE(second == "2b3c" || second == "4a3b") << second;
  }
}

TEST(Skill, FullStrengthTakesAStrategyOnlyIfAsked) {
  search::Limits limits;
  limits.depth = 2;
  EXPECT_FALSE(Player(at_level(20, 1)).search(Game(), limits).from_book);
  EXPECT_TRUE(Player(at_level(20, 1, "gangi")).search(Game(), limits).from_book);
}

}  // namespace
}  // namespace yomikiri::player
