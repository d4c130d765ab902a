#include <gtest/gtest.h>

#include <algorithm>
#include <set>

#include "base/io/files.h"
#include "eval/evaluator.h"
#include "shogi/moves/king_safety.h"
#include "support/errors.h"
#include "support/files.h"
#include "support/scored_games.h"
#include "train/data/dataset.h"
#include "train/data/samples.h"

namespace yomikiri::test {
namespace {

using train::ScoredGame;

std::vector<ScoredGame> games_in(std::string_view shard) {
  std::vector<ScoredGame> games;
  train::parse_shard(shard, "1.shard", [&](const ScoredGame& game) { games.push_back(game); });
  return games;
}

std::string shard_of(const std::vector<ScoredGame>& games) {
  std::string bytes = train::shard_header();
  for (const ScoredGame& game : games) bytes += train::shard_record(game);
  return bytes;
}

std::multiset<PackedBoard> epoch_of(const train::Dataset& data, int& windows) {
  std::multiset<PackedBoard> starts;
  data.for_each_window(Random(1), [&](train::Dataset::Window window) {
    ++windows;
    for (const train::Run* run : window) starts.insert(run->start);
  });
  return starts;
}

void expect_no_warning(const std::string& warning) { ADD_FAILURE() << warning; }

TEST(Shard, ReadsVersionOne) {
  const std::string hex =
      "594f4d492d534844010000000100feff070000000400ffff59a451220ceb5722"
      "7e9693241caf447824c22b119e53121ceb6f222ca344181e0a09e7ff914ab21d";
  std::string bytes;
  for (std::size_t at = 0; at < hex.size(); at += 2) {
    bytes += static_cast<char>(std::stoi(hex.substr(at, 2), nullptr, 16));
  }
  const Game game = parse_game("startpos moves 7g7f 3c3d 8h2b+ 3a2b");
  const ScoredGame expected{game.board_at(3), {{game.moves()[3], -25}}, 7, 4, -1};
  EXPECT_TRUE(games_in(bytes) == std::vector{expected});
}

TEST(Shard, LosesOnlyATornLastGame) {
  const std::vector<ScoredGame> games = {scored_game(1, 9), scored_game(2, 5)};
  const std::string bytes = shard_of(games);
  EXPECT_TRUE(games_in(bytes) == games);
  for (std::size_t size = 0; size < bytes.size(); ++size) {
    ASSERT_EQ(games_in(bytes.substr(0, size)).size(), size < shard_of({games[0]}).size() ? 0 : 1);
  }
  EXPECT_TRUE(games_in(bytes + std::string(99, '\0')) == games);
  EXPECT_EQ(games_in(bytes.substr(0, bytes.size() - 9) + std::string(99, '\0')).size(), 1U);
}

TEST(ShardSeries, GoesOnPastAMissingShard) {
  const TempDir folder;
  std::filesystem::remove(write_shards(folder.path(), 6, 100).at(0));
  const train::ShardSeries series(folder.path(), 1);
  EXPECT_EQ(series.games(), 4);
  EXPECT_EQ(series.first_unused_number(), 6U);
}

TEST(Dataset, ReadsAFileOnceAndUpToATornRecord) {
  const TempDir folder;
  const std::filesystem::path path = folder / "games.bin";
  train::export_shards(write_shards(folder.path(), 1, 100), path);
  std::filesystem::resize_file(path, 40 * 30 + 7);
  std::string warnings;
  const train::Dataset data({{path, folder / "./games.bin"}, {}, 0},
                            [&](const std::string& text) { warnings += text; });
  EXPECT_EQ(data.totals().positions, 30);
  EXPECT_TRUE(mentions(warnings, "games.bin' ends within a record"));
}

TEST(Shard, NoticesEveryChangedByte) {
  const std::string bytes = shard_of({scored_game(1, 9), scored_game(2, 5)});
  for (std::size_t at = 0; at < bytes.size(); ++at) {
    std::string changed = bytes;
    changed[at] ^= 16;
    ASSERT_TRUE(refuses([&] { games_in(changed); }, "'1.shard'")) << at;
  }
  ScoredGame game = scored_game(1, 9);
  game.moves[4].move = game.moves[3].move;
  EXPECT_TRUE(refuses([&] { games_in(shard_of({game})); }, "illegal move"));
}

TEST(Targets, BlendScoreLookaheadAndResult) {
  ScoredGame game = scored_game(2, 2);
  game.result = 1;
  game.moves[0].score = 0;
  game.moves[1].score = 0;
  EXPECT_EQ(train::targets_of(game, {0, 0.5}, true), (std::vector{0.75F, 0.25F}));
  EXPECT_EQ(train::targets_of(game, {0.5, 0}, true), (std::vector{0.625F, 0.25F}));
  EXPECT_EQ(train::targets_of(game, {1, 0}, true), (std::vector{1.0F, 0.0F}));
  EXPECT_EQ(train::targets_of(game, {1, 0}, false), (std::vector{0.5F, 0.5F}));
}

TEST(Runs, HoldExactlyTheQuietPositions) {
  const ScoredGame game = scored_game(4, 200);
  std::vector<Board> expected;
  Board board = game.start;
  for (const train::ScoredMove& played : game.moves) {
    if (!in_check(board) && board.at(played.move.to()) == kNoPiece) expected.push_back(board);
    board.play(played.move);
  }
  std::vector<train::Run> runs;
  train::append_runs(game, {}, true, runs);
  std::vector<Board> found;
  for (const train::Run& run : runs) {
    board = unpack(run.start).value();
    for (int place = 0; place < run.length; ++place) {
      if (place > 0) board.play(run.moves[place - 1]);
      if (run.targets[place] != train::Run::kNoTarget) found.push_back(board);
    }
  }
  EXPECT_LT(expected.size(), game.moves.size());
  EXPECT_TRUE(found == expected);
}

TEST(Dataset, NamesAndSkipsADamagedFile) {
  const TempDir folder;
  const auto shards = write_shards(folder.path(), 6, 100);
  const auto all = train::Dataset({{shards[0], shards[2]}, {}}, expect_no_warning).totals();
  std::string bytes = read_file(shards[1], train::kMaxShardBytes);
  bytes[bytes.size() - 9] ^= 1;
  write_file(shards[1], bytes);
  write_file(folder / "notes.bin", std::string(80, 'x'));
  std::string warnings;
  const train::Dataset data({{folder.path()}, {}},
                            [&](const std::string& text) { warnings += text; });
  EXPECT_TRUE(mentions(warnings, "1-0002.shard' is damaged"));
  EXPECT_TRUE(mentions(warnings, "notes.bin' is no shard, and as PackedSfenValue its record 1"));
  EXPECT_EQ(data.totals().fingerprint, all.fingerprint);
  int windows = 0;
  EXPECT_EQ(std::ssize(epoch_of(data, windows)), all.runs);
  EXPECT_TRUE(refuses([&] { train::Dataset({{shards[1]}, {}}, [](auto&) {}); }, "no position"));
}

TEST(Dataset, HoldsOutTheSameWholeGamesOfEitherFormat) {
  const TempDir folder;
  const auto shards = write_shards(folder.path(), 40, 1000);
  const train::Dataset ours({shards, {}, 0.3}, expect_no_warning);
  for (const char* name : {"all.bin", "all.hcpe"}) {
    train::export_shards(shards, folder / name);
    const train::Dataset theirs({{folder / name}, {}, 0.3}, expect_no_warning);
    EXPECT_EQ(theirs.totals().positions, ours.totals().positions);
    EXPECT_EQ(theirs.totals().targets, ours.totals().targets) << name;
  }

  std::set<PackedBoard> held;
  for (const train::Run& run : ours.held_out()) held.insert(run.start);
  int held_games = 0;
  for (int number = 0; number < 40; ++number) {
    std::vector<train::Run> runs;
    train::append_runs(scored_game(number), {}, true, runs);
    held_games += held.contains(runs[0].start) ? 1 : 0;
    for (const train::Run& run : runs)
      ASSERT_EQ(held.contains(run.start), held.contains(runs[0].start));
  }
  EXPECT_GT(held_games, 4);
  EXPECT_LT(held_games, 20);
}

TEST(Dataset, HoldsOutAShareOfGamesThatAllBeginAlike) {
  std::string bytes;
  for (int number = 0; number < 30; ++number) {
    ScoredGame scored{Game().board(), {}};
    const Game game = random_game(number, 40);
    for (const Move move : game.moves()) scored.moves.push_back({move, 0});
    for (const auto& sample : samples_of(scored))
      append_sample(bytes, sample, kifu::SampleFormat::kPsv);
  }
  const TempDir folder;
  write_file(folder / "a.psv", bytes);
  const train::Dataset data({{folder / "a.psv"}, {}, 0.5}, expect_no_warning);
  EXPECT_GT(data.held_out().size(), 200U);
  EXPECT_GT(data.totals().runs, 200);
}

TEST(Dataset, StreamsWhatDoesNotFitInMemory) {
  const TempDir folder;
  train::export_shards(write_shards(folder.path(), 90, 10'000), folder / "part.bin");
  std::vector<std::filesystem::path> paths = {folder / "part.bin", folder / "b.bin",
                                              folder / "c.bin"};
  for (const int copy : {1, 2}) std::filesystem::copy(paths[0], paths[copy]);
  int windows = 0;
  const auto at_once = epoch_of(train::Dataset({paths, {}}, expect_no_warning), windows);
  EXPECT_EQ(windows, 1);
  EXPECT_TRUE(epoch_of(train::Dataset({paths, {}, 0.02, 1}, expect_no_warning), windows) ==
              at_once);
  EXPECT_GT(windows, 2);
}

}  // namespace
}  // namespace yomikiri::test
