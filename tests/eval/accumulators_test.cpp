#include <gtest/gtest.h>

#include <set>

#include "base/random.h"
#include "eval/evaluator.h"
#include "eval/native/model.h"
#include "eval/nnue/classic/model.h"
#include "eval/nnue/sfnn/model.h"
#include "shogi/moves/movegen.h"
#include "shogi/rules/handicap.h"
#include "support/plain_native_network.h"
#include "support/plain_network.h"
#include "support/plain_sfnn.h"
#include "support/random_games.h"

namespace yomikiri::test {
namespace {

// Wanders through a tree as a search does: down, back up, null moves, and only some positions
// evaluated.
template <typename Plain>
void check_wandering(PathNetwork& state, const Plain& plain, const Board& root,
                     std::set<int>& outputs) {
  Random random(outputs.size());
  Path path;
  state.reset(path, root);
  std::vector<Board> boards = {root};
  for (int step = 0; step < 60; ++step) {
    Board& board = boards.back();
    if (step == 0 || random.below(3) != 0) {
      const int expected = plain.output(board);
      ASSERT_EQ(state.output(path, board), expected) << to_sfen(board);
      outputs.insert(expected);
    }
    const Color us = board.side();
    const MoveList moves(board);
    if (path.depth > 0 && (moves.empty() || random.below(4) == 0)) {
      --path.depth;
      boards.pop_back();
    } else if (random.below(10) == 0 && !board.attackers(~us, board.king(us), board.occupied())) {
      board.set_side(~us);
    } else if (!moves.empty()) {
      // The best of three draws favours king moves and captures.
      Move move{};
      for (int draw = 0; draw < 3; ++draw) {
        move = moves[random.below(moves.size())];
        if (type_of(board.moved_piece(move)) == kKing || board.at(move.to()) != kNoPiece) break;
      }
      path.push(board, move);
      boards.push_back(board.after(move));
    }
  }
}

using States = std::vector<std::unique_ptr<PathNetwork>>;

template <typename Plain>
void check_states(const States& states, const Plain& plain) {
  std::vector<Board> roots = {handicaps().back().board(), random_game(1, 60).board(),
                              handicaps()[1].board(), random_game(2, 150).board()};
  std::ranges::copy_if(scattered_boards(3, 4), std::back_inserter(roots), has_both_kings);
  for (std::size_t i = 0; i < states.size(); ++i) {
    SCOPED_TRACE(testing::Message() << "instruction set " << i);
    std::set<int> outputs;
    for (const Board& root : roots) check_wandering(*states[i], plain, root, outputs);
    EXPECT_GT(outputs.size(), 50U) << "a saturated network would hide mistakes";
  }
}

void check_every_instruction_set(const Architecture& architecture) {
  const PlainNetwork plain(architecture, 7);
  const nnue::ClassicNetwork network(parse_classic_file(nnue::parse_header(plain.file())), {});
  States states;
  std::apply(
      [&]<typename... Simd>(Simd...) {
        (states.push_back(nnue::follow_classic<Simd, nnue::Shape>(network)), ...);
      },
      simd::Available{});
  states.push_back(network.follow());
  check_states(states, plain);
}

void check_sfnn(const nnue::SfnnShape& shape, PlainSfnn::Stacks stacks) {
  PlainSfnn plain(shape, stacks);
  plain.add_outliers();
  const auto network = parse_network(plain.file(), "random");
  const auto& sfnn = dynamic_cast<const nnue::SfnnNetwork&>(*network);
  ASSERT_EQ(to_string(sfnn.shape), to_string(shape));
  States states;
  std::apply(
      [&]<typename... Simd>(Simd...) { (states.push_back(nnue::follow_sfnn<Simd>(sfnn)), ...); },
      simd::Available{});
  check_states(states, plain);
}

TEST(Accumulators, SfnnByProgress) {
  check_sfnn({nnue::SfnnFeatures::kKa2, 288, 8, 64, 8}, PlainSfnn::kProgressInside);
}
TEST(Accumulators, SfnnWithManyOutputs) {
  check_sfnn({nnue::SfnnFeatures::kKa2, 160, 31, 24, 9}, PlainSfnn::kProgressInside);
}
TEST(Accumulators, SfnnHalfKa2) {
  check_sfnn({nnue::SfnnFeatures::kHalfKa2, 32, 7, 64, 9}, PlainSfnn::kByKings);
}
TEST(Accumulators, SfnnMirrored) {
  check_sfnn({nnue::SfnnFeatures::kMirroredHalfKa2, 32, 15, 32, 9}, PlainSfnn::kByKings);
}

TEST(AccumulatorsDeathTest, AreHeldToARebuild) {
#if defined(NDEBUG)
  GTEST_SKIP() << "this build has no assertions";
#endif
  const Board start = Game().board();
  const MoveList moves(start);
  Evaluator evaluator;
  evaluator.reset(start);
  evaluator.push(start, moves[0]);
  EXPECT_DEATH(evaluator.evaluate(start.after(moves[1])), "equals_rebuild");
}

TEST(Accumulators, Native) {
  for (const auto& [width, version] : {std::pair(64, 1), std::pair(192, 2)}) {
    const PlainNativeNetwork plain(width, 7, version);
    const NativeNetwork network(plain.file);
    States states;
    std::apply(
        [&]<typename... Simd>(Simd...) {
          (states.push_back(std::make_unique<Accumulators<NativeModel<Simd>>>(network)), ...);
        },
        simd::Available{});
    check_states(states, plain);
  }
}

TEST(Accumulators, NativeTellAGoldFromAPromotedPawn) {
  const PlainNativeNetwork plain(64, 1);
  const NativeNetwork network(plain.file);
  const auto state = network.follow();
  for (const std::string_view sfen : {"4k4/9/9/9/4G4/9/9/9/4K4 b", "4k4/9/9/9/4+P4/9/9/9/4K4 b"}) {
    const Board board = parse_sfen(std::string(sfen) + " -");
    Path path;
    state->reset(path, board);
    EXPECT_EQ(state->output(path, board), plain.output(board)) << sfen;
  }
}

TEST(Accumulators, StandardKp) { check_every_instruction_set({FeatureSet::kKp, 256, 32, 32}); }
TEST(Accumulators, NarrowHiddenLayer) {
  check_every_instruction_set({FeatureSet::kKp, 512, 8, 64});
}
TEST(Accumulators, OddSizes) { check_every_instruction_set({FeatureSet::kKp, 131, 41, 7}); }
TEST(Accumulators, HalfKp) { check_every_instruction_set({FeatureSet::kHalfKp, 40, 16, 32}); }

}  // namespace
}  // namespace yomikiri::test
