#include <gtest/gtest.h>

#include "base/io/files.h"
#include "cuda/host.h"
#include "perft/cuda/device.h"
#include "perft/cuda/encoding.h"
#include "perft/cuda/pipeline.h"
#include "perft/journal/ledger.h"
#include "perft/kernel/leaves.h"
#include "perft/plain.h"
#include "perft/suite.h"
#include "shogi/text/sfen.h"
#include "support/files.h"
#include "support/random_games.h"

namespace yomikiri::perft {
namespace {

using test::Host;

std::shared_ptr<Device> counting_device(cuda::Word most_edges = 1 << 16) {
  if (auto card = test::device_under_test().for_counting()) return card;
  return std::make_shared<Device>(
      [&] { return new cuda::Pipeline<Host>(*cuda::make_tables(), most_edges); });
}

Counts count_on(Device& device, const Board& board, int plies) {
  const cuda::Position position = cuda::encode(board);
  return device.count({&position, 1}, plies, Columns::kAll).at(0);
}

void expect_same_counts(const std::vector<Board>& boards, int plies,
                        const std::function<Counts(const Board&)>& expected) {
  std::vector<cuda::Position> positions(boards.size());
  std::ranges::transform(boards, positions.begin(), cuda::encode);
  const std::vector<Counts> counts = counting_device(500)->count(positions, plies, Columns::kAll);
  Counts seen;
  for (std::size_t index = 0; index < boards.size(); ++index) {
    ASSERT_EQ(counts.at(index), expected(boards[index])) << to_sfen(boards[index]);
    seen += counts[index];
  }
  EXPECT_GT(seen.checkmates, 20U);
}

TEST(Kernels, OnePlyAgreesWithPlayingEveryMove) {
  const auto plainly = [](const Board& board) { return count_plainly(board, 1, Columns::kAll); };
  expect_same_counts(test::random_game_boards(1, 20, 200), 1, plainly);
  expect_same_counts(test::scattered_boards(1, 3000), 1, plainly);
}

TEST(Kernels, TwoPliesAgreeWithTheCpu) {
  expect_same_counts(test::scattered_boards(2, 600), 2, [](const Board& board) {
    return to_counts(count_two_plies(board, Columns::kAll));
  });
}

TEST(Kernels, GiveTheReferenceRows) {
  REQUIRE_SHARED_DATA("perft/reference.tsv");
#if defined(YOMIKIRI_SANITIZED)
  constexpr Count kMostNodes = 100'000;
#else
  constexpr Count kMostNodes = 20'000'000;
#endif
  const std::shared_ptr<Device> device = counting_device();
  int checked = 0;
  for (const SuiteRow& row : parse_suite(
           read_file(test::shared_data("perft/reference.tsv"), kMaxSuiteBytes), "reference.tsv")) {
    if (row.expected.nodes > kMostNodes) continue;
    EXPECT_EQ(count_on(*device, row.board, row.depth), row.expected)
        << row.name << " at depth " << row.depth;
    ++checked;
  }
  EXPECT_GT(checked, 100);
}

TEST(Kernels, SayWhenACountPassesSixtyFourBits) {
  const Board kings = parse_sfen("4k4/9/9/9/9/9/9/9/4K4 b - 1");
  const std::shared_ptr<Device> device = counting_device();
  EXPECT_EQ(count_on(*device, kings, 12), count(kings, 12, {}));
  EXPECT_THROW(count_on(*device, kings, 26), std::overflow_error);
}

TEST(Device, RefusesACardThatFailsOrMiscounts) {
  struct NoMemory : Host {
    static void* allocate(std::size_t /*bytes*/) { throw std::runtime_error("out of memory"); }
  };
  const auto tables = std::make_unique<cuda::Tables>(*cuda::make_tables());
  EXPECT_THROW(Device([&] { return new cuda::Pipeline<NoMemory>(*tables, 500); }),
               std::runtime_error);
  tables->steps[kBlack][kGold][cuda::bit_of(square_at(3, 8))] = {};
  EXPECT_THROW(Device([&] { return new cuda::Pipeline<Host>(*tables, 500); }), std::runtime_error);
}

TEST(Device, FinishesTheJournalThatThreadsBegan) {
  const Board root = parse_sfen("7sk/9/7PP/9/9/9/9/p8/K8 b Pn 1");
  constexpr int kDepth = 5;
  for (const Columns columns : {Columns::kAll, Columns::kNodes}) {
    const test::TempDir folder;
    Options options{columns, 2};
    const Job job = Job::plan(root, kDepth, options);
    const Counts expected = count_plainly(root, kDepth, columns);
    Ledger(job, folder.path()).complete(kDepth, options, {1, 2});

    options.device = counting_device(300);
    Ledger ledger(job, folder.path());
    EXPECT_EQ(std::ranges::count(ledger.pending(kDepth), true), job.split(kDepth).units / 2);
    ledger.complete(kDepth, options);
    EXPECT_EQ(total_of(ledger.branches(kDepth)), expected);
    for (const Branch& branch : ledger.branches(kDepth)) {
      EXPECT_EQ(branch.counts, count(root.after(branch.move), kDepth - 1, {columns}));
    }
  }
}

}  // namespace
}  // namespace yomikiri::perft
