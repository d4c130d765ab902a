#include "player/player.h"

#include <gtest/gtest.h>

#include <atomic>
#include <new>
#include <thread>

#include "base/io/files.h"
#include "player/loader.h"
#include "support/errors.h"
#include "support/files.h"

namespace yomikiri::player {
namespace {

search::Limits to_depth(int depth) {
  search::Limits limits;
  limits.depth = depth;
  return limits;
}

class PlayerTest : public testing::Test {
 protected:
  Notice notice() {
    return [this](std::string_view text) { told_.append(text).push_back('\n'); };
  }
  std::string told() { return std::exchange(told_, ""); }

  Game start_;
  test::TempDir folder_;
  Player player_{{}, notice()};

 private:
  std::string told_;
};

TEST_F(PlayerTest, ReportsOnTheCallersThreadAndStopsFromTheCallback) {
  const search::Result result = player_.search(
      start_, {}, [&, caller = std::this_thread::get_id()](const search::Info& info) {
        EXPECT_EQ(std::this_thread::get_id(), caller);
        if (info.lines.at(0).depth == 3) player_.stop();
      });
  EXPECT_EQ(result.lines.at(0).depth, 3);
}

TEST_F(PlayerTest, HearsAStopThatComesBeforeItRuns) {
  search::Limits limits;
  limits.infinite = true;
  ASSERT_FALSE(player_.begin(start_, limits));
  std::thread([&] { player_.stop(); }).join();
  EXPECT_EQ(player_.run().lines.at(0).depth, 1);
}

TEST_F(PlayerTest, PassesOnWhatTheCallbackThrowsAndPlaysOn) {
  player_.set_options({{.threads = 2}});
  EXPECT_THROW(player_.search(start_, {}, [](const search::Info&) { throw InputError("enough"); }),
               InputError);
  EXPECT_EQ(player_.search(start_, to_depth(3)).lines.at(0).depth, 3);
}

TEST_F(PlayerTest, FinishesTheIterationThatPassesTheSoftLimit) {
  search::Limits limits;
  limits.soft_nodes = 500;
  std::vector<std::uint64_t> nodes;
  const search::Result result = player_.search(
      start_, limits, [&](const search::Info& info) { nodes.push_back(info.nodes); });
  ASSERT_GE(nodes.size(), 2U);
  EXPECT_LT(nodes[nodes.size() - 2], 500U);
  EXPECT_GE(nodes.back(), 500U);
  EXPECT_EQ(result.nodes, nodes.back());
}

// The built-in network, as on a machine that has no room for it until `has_room`.
class CrampedNetwork final : public Network {
 public:
  std::string description() const override { return "cramped"; }
  int divisor(int fv_scale) const override { return built_in_network()->divisor(fv_scale); }
  std::unique_ptr<PathNetwork> follow() const override {
    if (!has_room) throw std::bad_alloc();
    return built_in_network()->follow();
  }

  bool has_room = false;
};

TEST_F(PlayerTest, NeverPlaysByAnotherEvaluationThanItWasGiven) {
  const auto network = std::make_shared<CrampedNetwork>();
  player_.set_options({{.network = material_only()}});
  player_.search(start_, to_depth(2));
  player_.set_options({{.network = network}});
  EXPECT_THROW(player_.prepare(), std::bad_alloc);
  EXPECT_THROW(player_.search(start_, to_depth(2)), std::bad_alloc);
  network->has_room = true;
  EXPECT_NE(player_.search(start_, to_depth(4)).lines.at(0).score, 0);
}

TEST_F(PlayerTest, LeavesALargeTableUntilTheClockHasStopped) {
  search::Limits timed = to_depth(1);
  timed.clock = {.byoyomi = 100};
  player_.set_options({{.hash_mib = 40}});
  player_.search(start_, timed);
  EXPECT_TRUE(test::mentions(told(), "the hash has 16 MiB for now and not 40"));
  player_.prepare();
  player_.search(start_, timed);
  EXPECT_EQ(told(), "");

  player_.set_options({{.hash_mib = 1 << 20}});
  player_.search(start_, timed);
  EXPECT_TRUE(test::mentions(told(), "the hash has 40 MiB"));
  player_.set_options({{.hash_mib = 40, .max_moves_to_draw = 99}});
  player_.search(start_, timed);
  EXPECT_TRUE(test::mentions(told(), "the hash has 16 MiB")) << "clearing takes time too";
}

TEST_F(PlayerTest, TakesTheTableBackFromTheMateSolver) {
  search::Limits timed = to_depth(1);
  timed.movetime_ms = 100;
  const Board problem = parse_sfen("4k4/9/4P4/9/9/9/9/9/4K4 b G 1");
  player_.set_options({{.hash_mib = 40}});
  for (const bool prepares : {true, false}) {
    EXPECT_EQ(to_usi(player_.solve_mate(problem, {}).moves), "G*5b");
    if (prepares) player_.prepare();
    player_.search(start_, timed);
    EXPECT_EQ(told().empty(), prepares);
  }
}

TEST_F(PlayerTest, PlaysFromItsBook) {
  write_file(folder_ / "a.db", "sfen " + std::string(kStartSfen) + "\n1i1h 9a9b 45 30 1\n");
  player_.set_options({.book = std::make_shared<Book>(folder_ / "a.db")});
  const search::Result result = player_.search(start_, to_depth(1));
  EXPECT_TRUE(result.from_book);
  EXPECT_EQ(to_usi(result.lines.at(0).pv), "1i1h 9a9b");
  EXPECT_FALSE(player_.search(parse_game("startpos moves 7g7f"), to_depth(1)).from_book);
}

TEST_F(PlayerTest, SaysThatABinaryBookIsNotRead) {
  Loader loader(folder_.path(), notice());
  const auto told_of = [&](const NamedFile& file) {
    EXPECT_EQ(loader.book(file, Book::Access::kLoaded, true), nullptr);
    return told();
  };
  EXPECT_EQ(told_of({"usual.db", true}), "");
  write_file(folder_ / "book.bin", std::string(64, '\1'));
  EXPECT_TRUE(test::mentions(told_of({"usual.db", true}), "book.bin' seems to be in Apery's"));
  write_file(folder_ / "usual.ybb", std::string(64, '\1'));
  EXPECT_TRUE(test::mentions(told_of({"usual.db", true}), "usual.ybb' seems to be in YaneuraOu's"));
  EXPECT_TRUE(test::mentions(told_of({"book.bin"}), "only .db books are read"));
  EXPECT_EQ(told_of({"book.bin"}), "") << "once is enough";
}

}  // namespace
}  // namespace yomikiri::player
