#include "train/selfplay.h"

#include <gtest/gtest.h>

#include <algorithm>
#include <map>
#include <set>

#include "base/io/files.h"
#include "eval/native/file.h"
#include "shogi/text/names.h"
#include "shogi/text/packed_board.h"
#include "support/errors.h"
#include "support/files.h"
#include "support/plain_native_network.h"
#include "support/random_games.h"
#include "train/cpu/candidates.h"
#include "train/data/shard.h"

namespace yomikiri::test {
namespace {

class SelfPlay : public testing::Test {
 protected:
  SelfPlay() { plan_.settings.hash_mib = 1; }

  static std::vector<train::ScoredGame> games_of(const std::filesystem::path& shard) {
    std::vector<train::ScoredGame> games;
    train::read_shard(shard, [&](const train::ScoredGame& game) { games.push_back(game); });
    return games;
  }
  train::SelfPlayReport play() const { return train::play_self(plan_, {}); }

  TempDir folder_;
  train::SelfPlayPlan plan_{folder_.path(), 7, 1, 50, {}};
};

TEST_F(SelfPlay, GoesOnAfterAKillWithNewGames) {
  plan_.settings.threads = 2;
  plan_.positions = 600;
  const auto shard = play().shards.at(0);
  std::filesystem::resize_file(shard, std::filesystem::file_size(shard) - 5);
  const auto kept = std::ssize(games_of(shard));

  plan_.positions = 1500;
  const train::SelfPlayReport report = play();
  const std::vector<train::ScoredGame> games = games_of(shard);
  EXPECT_GE(report.positions, 1500);
  EXPECT_EQ(report.games, std::ssize(games));
  EXPECT_EQ(report.games - report.new_games, kept);

  plan_.seed = 8;
  std::set<PackedBoard> starts;
  const auto check = [&](const train::ScoredGame& game) {
    EXPECT_TRUE(starts.insert(pack(game.start)).second);
    const int last_score = game.moves.back().score * game.result_at(game.moves.size() - 1);
    EXPECT_GE(last_score, 0) << "the result is the wrong side's";
  };
  std::ranges::for_each(games, check);
  train::read_shard(play().shards.at(0), check);
}

TEST_F(SelfPlay, RefusesToPassOffOtherGamesAsItsOwn) {
  play();
  const train::SelfPlayPlan first = plan_;
  const auto refuses_with = [&](auto change, std::string_view cause) {
    plan_ = first;
    change();
    return refuses([&] { play(); }, cause);
  };
  EXPECT_TRUE(refuses_with([&] { plan_.nodes = 60; }, "with 'nodes 50', not 'nodes 60'"));
  EXPECT_TRUE(refuses_with([&] { plan_.candidates = 0; }, "not 'candidates 0'"));
  EXPECT_TRUE(refuses_with([&] { plan_.openings = {"startpos"}; }, "with 'openings random'"));
  EXPECT_TRUE(refuses_with([&] { plan_.settings.network = material_only(); }, "'network material"));

  std::filesystem::remove(folder_ / "7.selfplay");
  EXPECT_EQ(play().games, 1) << "shards without a note are taken as they are";
}

TEST_F(SelfPlay, StartsFromTheOpeningsThatItIsGiven) {
  plan_.openings = {"sfen 4k4/9/9/9/9/9/9/9/4K4 b 2G2g 101"};
  plan_.positions = 300;
  for (const train::ScoredGame& game : games_of(play().shards.at(0))) {
    EXPECT_LE(game.start.occupied().count(), 5);
    EXPECT_GT(game.first_move_number, 101);
  }
  plan_.openings = {"sfen 4k4/9/9/9/9/9/9/9/9 b 2G2g 1"};
  EXPECT_TRUE(refuses([&] { play(); }, "needs both kings"));
}

TEST_F(SelfPlay, StoresScoresOnTheStandardScale) {
  NativeFile file = PlainNativeNetwork(64, 1).file;
  std::ranges::fill(file.output_weights, 0);
  file.output_bias = 900 * file.divisor;
  file.scale = 3 * kStandardScale;
  plan_.settings.network = parse_network(to_bytes(file), "constant");
  plan_.nodes = 1;
  EXPECT_EQ(std::abs(games_of(play().shards.at(0)).at(0).moves.at(0).score), 300);
}

TEST(Candidates, AreEveryCaptureAndADrawOfLikelyQuietMoves) {
  const Game game = parse_game("startpos moves 7g7f 3c3d");
  const policy::Policy& policy = *built_in_network()->policy();
  Random random(1);
  std::map<std::string, int> times;
  for (int draw = 0; draw < 200; ++draw) {
    const std::vector<Move> moves = train::draw_candidates(game, policy, 10, random);
    ASSERT_EQ(moves.size(), 11U);
    for (const Move move : moves) ++times[to_usi(move)];
  }
  EXPECT_EQ(times["8h2b+"], 200);
  EXPECT_GT(times["2g2f"], 3 * times["8h4d"]) << "the second hangs the bishop";
  EXPECT_GT(times.size(), 25U);
  EXPECT_TRUE(train::draw_candidates(game, policy, 0, random).empty());
  EXPECT_TRUE(train::draw_candidates(game, policy, 100, random).empty());
}

}  // namespace
}  // namespace yomikiri::test
