#include <gtest/gtest.h>

#include "base/io/bytes.h"
#include "base/io/files.h"
#include "eval/evaluator.h"
#include "support/errors.h"
#include "support/files.h"
#include "support/scored_games.h"
#include "train/cpu/policy_pass.h"
#include "train/cpu/run_pass.h"
#include "train/selfplay.h"
#include "train/trainer.h"

namespace yomikiri::test {
namespace {

using train::Parameters;

// Some of its neurons are off, and some saturated.
Parameters lively_network(int width) {
  Parameters network = train::widened({}, width, Random(1));
  Random random(2);
  for (float& weight : network.all()) weight *= 3;
  for (const int row : {Parameters::kBiasRow, Parameters::kOutputRow, Parameters::kOutputRow + 1}) {
    for (int i = 0; i < width; ++i)
      network.row(row)[i] = static_cast<float>(random.fraction() - 0.5);
  }
  for (int i = 0; i < width; i += 4) network.row(Parameters::kBiasRow)[i] = 0.9F;
  *network.row(Parameters::kOutputBiasRow) = 0.3F;
  for (float& weight : network.all().subspan(Parameters::kAttackRow * width)) {
    weight = static_cast<float>(random.fraction() - 0.5) / 16;
  }
  return network;
}

std::vector<train::Run> runs_of_a_game() {
  std::vector<train::Run> runs;
  train::append_runs(scored_game(5, 150), {}, true, runs);
  return runs;
}

// The largest difference between the two, in evaluation units.
double disagreement(const Parameters& network, const NativeFile& file) {
  Evaluator evaluator(parse_network(to_bytes(file), "quantised"));
  train::RunPass pass(network);
  double worst = 0;
  for (const train::Run& run : runs_of_a_game()) {
    pass.forward(run);
    Board board = unpack(run.start).value();
    for (int place = 0; place < run.length; ++place) {
      if (place > 0) board.play(run.moves[place - 1]);
      if (run.targets[place] == train::Run::kNoTarget) continue;
      evaluator.reset(board);
      const double exact = pass.output(place) * file.scale;
      worst = std::max(worst, std::abs(evaluator.evaluate(board) - exact));
    }
  }
  return worst;
}

TEST(Gradient, MatchesFiniteDifferences) {
  Parameters network = lively_network(128);
  Parameters gradient(network.width());
  train::RunPass pass(network);
  const std::vector<train::Run> runs = runs_of_a_game();
  for (const train::Run& run : runs) {
    pass.forward(run);
    pass.backward(gradient);
  }
  const auto loss_with = [&](float& weight, float change) {
    const float old = std::exchange(weight, weight + change);
    double loss = 0;
    for (const train::Run& run : runs) loss += pass.forward(run);
    weight = old;
    return loss;
  };
  constexpr float kStep = 0.001F;
  std::array<int, 2> sizeable{};  // Of pieces, and of attacks
  for (int row = 0; row < Parameters::kRows; ++row) {
    if (row % 29 != 0 && (row < Parameters::kBiasRow || row >= Parameters::kAttackRow)) continue;
    const int column = row == Parameters::kOutputBiasRow ? 0 : row % network.width();
    float& weight = network.row(row)[column];
    const double slope = (loss_with(weight, kStep) - loss_with(weight, -kStep)) / (2 * kStep);
    ASSERT_NEAR(gradient.row(row)[column], slope, 0.002 + 0.03 * std::abs(slope)) << "row " << row;
    sizeable[row >= Parameters::kAttackRow ? 1 : 0] += std::abs(slope) > 0.01 ? 1 : 0;
  }
  EXPECT_GT(sizeable[0], 10);
  EXPECT_GT(sizeable[1], 1);
}

TEST(Gradient, OfThePolicyMatchesFiniteDifferences) {
  Parameters network = lively_network(64);
  Parameters gradient(network.width());
  const train::Run run = runs_of_a_game().at(4);
  const auto loss = [&] { return train::policy_loss(network, run, 0, nullptr).value(); };
  train::policy_loss(network, run, 0, &gradient);
  int sizeable = 0;
  for (std::size_t i = 0; i < Parameters::kPolicyWeights; ++i) {
    const float slope = gradient.policy_row(0)[i];
    if (std::abs(slope) < 0.2F && i % 9973 != 0) continue;
    constexpr float kStep = 0.002F;
    float& weight = network.policy_row(0)[i];
    const float old = std::exchange(weight, weight + kStep);
    const float above = loss();
    weight = old - kStep;
    ASSERT_NEAR(slope, (above - loss()) / (2 * kStep), 0.01) << i;
    weight = old;
    sizeable += std::abs(slope) >= 0.2F ? 1 : 0;
  }
  EXPECT_GT(sizeable, 20);
}

TEST(Quantising, KeepsThePolicy) {
  const NativeFile file = train::quantised(lively_network(64));
  const train::Run run = runs_of_a_game().at(4);
  const Board board = unpack(run.start).value();
  std::array<Move, kMaxMoves> list;
  const std::span moves(list.data(),
                        generate_moves(board, king_safety(board, board.side()), MoveSet::kQuiets,
                                       NonPromotions::kUseful, list.data()));
  std::vector<std::int16_t> scores(moves.size());
  policy::Policy(file.policy_weights).score(board, run.last, moves, scores.data());
  const auto odds = [&](std::size_t i) {
    return std::exp(scores.at(i) / double{policy::kLogitScale});
  };
  double total = 0;
  for (std::size_t i = 0; i < moves.size(); ++i) total += odds(i);
  EXPECT_NEAR(train::policy_loss(train::dequantised(file), run, 0, nullptr).value(),
              std::log(total / odds(std::ranges::find(moves, run.moves[0]) - moves.begin())), 1e-4);
}

TEST(Quantising, KeepsTheEvaluation) {
  const Parameters network = lively_network(128);
  const NativeFile file = train::quantised(network);
  EXPECT_LE(disagreement(train::dequantised(file), file), 1.01) << "only the last division rounds";
  EXPECT_LT(disagreement(network, file), kPawnValue);
  const NativeFile rescaled = train::quantised(network, 900);
  EXPECT_LE(disagreement(train::dequantised(rescaled), rescaled), 1.01);
}

TEST(Widening, KeepsTheEvaluation) {
  const NativeFile file = train::quantised(lively_network(64));
  EXPECT_LE(disagreement(train::widened(train::dequantised(file), 192, Random(3)), file), 1.01);
}

class Training : public testing::Test {
 protected:
  Training() {
    plan_.data = {write_shards(folder_.path(), 300, 8000), {0, 0}, 0.2};
    plan_.epochs = 3;
    plan_.batch = 256;
    plan_.rate = 0.004;
    plan_.threads = 2;
  }

  train::TrainingReport run(std::size_t killed_after = 0) const {
    const auto on_epoch = [=](std::span<const train::EpochLoss> losses) {
      if (losses.size() == killed_after) throw InputError("killed");
    };
    return train::train_network(plan_, {[](auto& text) { ADD_FAILURE() << text; }, on_epoch, {}});
  }

  TempDir folder_;
  train::TrainingPlan plan_;
};

TEST_F(Training, LearnsWhatHoldsInOtherGames) {
  const double trained = run().losses.back().held_out;
  plan_.rate = 0;
  plan_.epochs = 1;
  EXPECT_LT(trained, 0.7 * run().losses.back().held_out);
}

TEST_F(Training, ResumesToTheSameNetwork) {
  const train::TrainingReport whole = run();
  plan_.checkpoint = folder_ / "state";
  EXPECT_TRUE(refuses([&] { run(2); }, "killed"));
  const train::TrainingReport resumed = run();
  EXPECT_EQ(3 * resumed.positions_learned, whole.positions_learned);
  EXPECT_TRUE(resumed.network == whole.network);
  plan_.data.paths.pop_back();
  EXPECT_TRUE(refuses([&] { run(); }, "state' comes from other data or other settings"));
}

TEST_F(Training, ResumesACheckpointOfVersionOne) {
  plan_.checkpoint = folder_ / "state";
  EXPECT_TRUE(refuses([&] { run(2); }, "killed"));
  const std::string bytes = read_file(*plan_.checkpoint, train::kMaxCheckpointBytes);
  const train::Checkpoint state = train::parse_checkpoint(bytes, "state");
  EXPECT_EQ(state.fingerprint, 0xBE61097AEA8CF497U) << "as the first release has it for this plan";
  constexpr std::size_t kHeadBytes = 36 + 2 * sizeof(train::EpochLoss);
  constexpr std::size_t kOldWeights = std::size_t{5216} * 64;
  std::string old = bytes.substr(0, kHeadBytes);
  old[8] = 1;
  for (const Parameters* part : {&state.network, &state.momentum, &state.variance}) {
    append_items(old, part->all().first(kOldWeights));
  }
  seal(old);

  const train::Checkpoint opened = train::parse_checkpoint(old, "state");
  EXPECT_TRUE(std::ranges::equal(opened.variance.all().first(kOldWeights),
                                 state.variance.all().first(kOldWeights)));
  EXPECT_EQ(std::ranges::max(opened.network.all().subspan(kOldWeights)), 0);
  write_file(*plan_.checkpoint, old);
  const train::TrainingReport resumed = run();
  EXPECT_EQ(resumed.positions_learned, resumed.data.targets) << "one epoch was left";
}

TEST_F(Training, LearnsWhichMovesArePlayed) {
  train::SelfPlayPlan games{folder_ / "games", 1, 6000, 1, {}};
  games.settings.hash_mib = 1;
  plan_.data.paths = train::play_self(games, {}).shards;
  plan_.rate = 0.0005;
  const double trained = run().policy_loss.value();
  plan_.rate = 0;
  plan_.epochs = 1;
  EXPECT_LT(trained, run().policy_loss.value() - 0.2);
}

TEST_F(Training, KeepsTheScaleOfItsStartUnlessTold) {
  plan_.epochs = 1;
  plan_.start = train::quantised(lively_network(64), 900);
  EXPECT_EQ(run().network.scale, 900);
  plan_.scale = 1200;
  EXPECT_EQ(run().network.scale, 1200);
}

TEST_F(Training, RefusesToNarrow) {
  plan_.start = train::quantised(lively_network(128));
  plan_.width = 64;
  EXPECT_TRUE(refuses([&] { run(); }, "a multiple of 64 from 128 to 2048, not 64"));
}

}  // namespace
}  // namespace yomikiri::test
