#include <gtest/gtest.h>

#include "eval/evaluator.h"
#include "support/errors.h"
#include "support/files.h"
#include "support/scored_games.h"
#include "train/cpu/run_pass.h"
#include "train/cpu/trainer.h"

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
  return network;
}

std::vector<train::Run> runs_of_a_game() {
  std::vector<train::Run> runs;
  train::append_runs(scored_game(5, 150), {}, true, runs);
  return runs;
}

// The largest difference between the two, in evaluation units.
double disagreement(const Parameters& network, const OwnFile& file) {
  Evaluator evaluator(parse_network(to_bytes(file), "quantised"));
  train::RunPass pass(network);
  double worst = 0;
  for (const train::Run& run : runs_of_a_game()) {
    pass.forward(run);
    Board board = train::unpack(run.start).value();
    for (int place = 0; place < run.length; ++place) {
      if (place > 0) board.play(run.moves[place - 1]);
      if (run.targets[place] == train::Run::kNoTarget) continue;
      evaluator.reset(board);
      const double exact = pass.output(place) * train::kEvaluationScale;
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
  int sizeable = 0;
  for (int row = Parameters::kOutputBiasRow; row >= 0; row -= row > Parameters::kBiasRow ? 1 : 23) {
    const int column = row == Parameters::kOutputBiasRow ? 0 : row % network.width();
    float& weight = network.row(row)[column];
    const double slope = (loss_with(weight, kStep) - loss_with(weight, -kStep)) / (2 * kStep);
    ASSERT_NEAR(gradient.row(row)[column], slope, 0.002 + 0.03 * std::abs(slope)) << "row " << row;
    sizeable += std::abs(slope) > 0.01 ? 1 : 0;
  }
  EXPECT_GT(sizeable, 10);
}

TEST(Quantising, KeepsTheEvaluation) {
  const Parameters network = lively_network(128);
  const OwnFile file = train::quantised(network);
  EXPECT_LE(disagreement(train::dequantised(file), file), 1.01) << "only the last division rounds";
  EXPECT_LT(disagreement(network, file), kPawnValue);
}

TEST(Widening, KeepsTheEvaluation) {
  const OwnFile file = train::quantised(lively_network(64));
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

TEST_F(Training, RefusesToNarrow) {
  plan_.start = train::quantised(lively_network(128));
  plan_.width = 64;
  EXPECT_TRUE(refuses([&] { run(); }, "a multiple of 64 from 128 to 2048, not 64"));
}

}  // namespace
}  // namespace yomikiri::test
