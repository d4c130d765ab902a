#include <gtest/gtest.h>

#include "cuda/host.h"
#include "eval/evaluator.h"
#include "shogi/moves/movegen.h"
#include "shogi/text/sfen.h"
#include "support/errors.h"
#include "support/files.h"
#include "support/plain_native_network.h"
#include "support/scored_games.h"
#include "train/cpu/learner.h"
#include "train/cuda/device.h"
#include "train/cuda/encoding.h"
#include "train/cuda/launcher.h"
#include "train/cuda/learner.h"
#include "train/selfplay.h"
#include "train/trainer.h"

namespace yomikiri::train {
namespace {

#if defined(YOMIKIRI_SANITIZED)
constexpr int kEffort = 1;
#else
constexpr int kEffort = 10;
#endif

std::shared_ptr<Device> emulated_device(const cuda::Tables& tables = *cuda::make_tables()) {
  return std::make_shared<Device>([&] { return new cuda::Launcher<test::Host>(tables); });
}

std::shared_ptr<Device> training_device() {
  const std::shared_ptr<Device> card = test::device_under_test().for_training();
  return card ? card : emulated_device();
}

// Positions of games, and scattered ones that are rich in pins and checks, with random moves.
std::vector<Run> varied_runs() {
  std::vector<Board> starts = test::scattered_boards(3, 40 * kEffort);
  const std::vector<Board> played = test::random_game_boards(3, 2 * kEffort, 200);
  for (std::size_t i = 0; i < played.size(); i += 11) starts.push_back(played[i]);
  std::vector<Run> runs;
  Random random(4);
  for (Board board : starts) {
    if (!has_both_kings(board)) continue;
    Run run{pack(board)};
    for (; run.length < Run::kMaxLength && !MoveList(board).empty(); ++run.length) {
      const MoveList moves(board);
      board.play(run.moves[run.length] = moves[random.below(moves.size())]);
    }
    runs.push_back(run);
  }
  return runs;
}

template <typename Visit>
void for_each_position(const std::vector<Run>& runs, Visit visit) {
  for (const Run& run : runs) {
    Board board = unpack(run.start).value();
    for (int place = 0; place < run.length && !testing::Test::HasFailure(); ++place) {
      visit(board, place > 0 ? run.moves[place - 1] : Move{});
      board.play(run.moves[place]);
    }
  }
}

TEST(GpuEvaluation, IsTheProgramsToTheLastUnit) {
  const auto runs = varied_runs();
  const std::shared_ptr<Device> device = training_device();
  NativeFile random = test::PlainNativeNetwork(192, 5).file;
  random.divisor = 1;  // So that no difference is rounded away
  for (const auto& network : {built_in_network(), parse_network(to_bytes(random), "random")}) {
    device->seat(*network);
    const std::vector<int> values = device->evaluate(runs);
    const std::unique_ptr<PathNetwork> program = network->follow();
    std::size_t index = 0;
    for_each_position(runs, [&](const Board& board, Move) {
      Path path;
      program->reset(path, board);
      EXPECT_EQ(values.at(index++), program->output(path, board) / network->divisor(0))
          << to_sfen(board);
    });
    EXPECT_GT(index, 500U * kEffort);
  }
}

// Each move that the kernels list and can play, with the policy's score if it is quiet.
std::map<std::uint16_t, int> scored_by_kernels(const Board& board, Move last,
                                               std::span<const std::int16_t> weights) {
  static const std::unique_ptr<cuda::Tables> tables = cuda::make_tables();
  cuda::Blackboard at{};
  const int side = board.side();
  at.board.set_up(tables->rules, cuda::encode(board), at.ply);
  at.ply.move = cuda::encode(last);
  at.attacks.find(at.board);
  const int size =
      cuda::MoveLister(at.board, at.attacks, at.ply, side, at.lists).list(cuda::MoveSet::kAll);
  const cuda::PolicyFeatures features(at.board, at.attacks, at.ply, side, at.lists);
  std::map<std::uint16_t, int> scores;
  for (const int move : std::span(at.lists.moves).first(size)) {
    if (move == 0) continue;
    cuda::Ply child{};
    if (!at.board.play(at.ply, child, side, move)) {
      EXPECT_TRUE(in_check(board)) << to_sfen(board);
      continue;
    }
    at.board.take_back(child, side);
    const Move decoded = cuda::decode(move);
    if (decoded.is_drop() && decoded.dropped() == kPawn && !is_legal(board, decoded)) continue;
    int score = 0;
    if (child.victim == 0) features.of(move, [&](int weight) { score += weights[weight]; });
    EXPECT_TRUE(scores.emplace(decoded.bits(), score).second) << to_sfen(board);
  }
  return scores;
}

TEST(GpuMoves, AreTheProgramsAndSoAreTheirScores) {
  const policy::Policy policy(test::PlainNativeNetwork(64, 6).file.policy_weights);
  for_each_position(varied_runs(), [&](const Board& board, Move last) {
    std::array<Move, kMaxMoves> list;
    std::map<std::uint16_t, int> expected;
    for (const Move move : std::span(
             list.data(), generate_moves(board, king_safety(board, board.side()), MoveSet::kAll,
                                         NonPromotions::kUseful, list.data()))) {
      std::int16_t score = 0;
      if (board.at(move.to()) == kNoPiece) policy.score(board, last, {&move, 1}, &score);
      expected[move.bits()] = score;
    }
    EXPECT_EQ(scored_by_kernels(board, last, policy.weights()), expected) << to_sfen(board);
  });
}

TEST(GpuDevice, RefusesACardThatEvaluatesWrongly) {
  const std::unique_ptr<cuda::Tables> tables = cuda::make_tables();
  tables->rules.reach[make_piece(kBlack, kGold)] = tables->rules.reach[make_piece(kBlack, kSilver)];
  EXPECT_THROW(emulated_device(*tables), std::runtime_error);
}

// Each game's result, and then its moves and scores.
std::map<int, std::vector<int>> play_games(Device& device, const std::vector<Board>& starts,
                                           const cuda::TurnLimits& limits) {
  device.seat(*built_in_network());
  std::vector<cuda::Opening> openings;
  for (const Board& start : starts) {
    const auto number = static_cast<gpu::Word>(openings.size());
    const cuda::Contestant player{{}, Random(number).next()};
    openings.push_back({cuda::encode(start), number, {player, player}});
  }
  std::map<int, std::vector<int>> games;
  for (Device::Turn turn; !openings.empty() || turn.tally.in_hand > 0;) {
    device.play(openings, limits, turn);
    openings.erase(openings.begin(), openings.begin() + turn.tally.begun);
    for (const cuda::Record& record : turn.finished) {
      std::vector<int>& game = games[static_cast<int>(record.number)] = {record.result};
      for (const auto [move, score] : std::span(record.moves).first(record.plies)) {
        game.insert(game.end(), {cuda::decode(move).bits(), score});
      }
    }
  }
  return games;
}

TEST(GpuGames, DependNeitherOnTheDeviceNorOnItsTurns) {
  std::vector<Board> starts;
  for (int seed = 0; seed < 1 + kEffort / 3; ++seed)
    starts.push_back(test::random_game(seed, 10).board());
  const auto at_once = play_games(*emulated_device(), starts, {10 * kEffort, 20, 1'000'000'000});
  ASSERT_EQ(at_once.size(), starts.size());
  EXPECT_EQ(play_games(*training_device(), starts, {10 * kEffort, 20, 0}), at_once);
}

TEST(GpuGames, EndByTheRules) {
  const auto game_from = [device = training_device()](std::string_view sfen) {
    return play_games(*device, {parse_sfen(sfen)}, {2000, 0, 1'000'000}).at(0);
  };
  const auto drop = [](PieceType type, int file, int rank) {
    return int{Move::drop(type, square_at(file - 1, rank - 1)).bits()};
  };
  EXPECT_EQ(game_from("4k4/9/4P4/9/9/9/9/9/4K4 b G 1"), (std::vector{1, drop(kGold, 5, 2), 31999}));
  EXPECT_EQ(game_from("4k4/9/9/9/9/9/4p4/4g4/4K4 b - 1"), std::vector{-1}) << "mated";
  EXPECT_EQ(game_from("+R+R+B+BK+P+P+P+P/+P+P7/9/9/9/9/9/9/4k4 b 2P 1"), std::vector{1})
      << "declared";
  EXPECT_NE(game_from("+R+R+B+BK+P+P+P+P/+P+P7/9/9/9/9/9/9/4k4 b P 1").size(), 1U)
      << "a point short";
  const std::vector<int> no_pawn_mate = game_from("7lk/9/7G1/9/9/9/9/9/4K4 b P 1");
  EXPECT_NE(no_pawn_mate.at(1), drop(kPawn, 1, 2));
}

TEST(GpuGames, AreNotGivenUpForWantOfNodes) {
  const std::shared_ptr<Device> device = training_device();
  std::vector<Board> threatened;  // With a mate in one, were they to pass
  const auto can_mate = [](const Board& board) {
    return std::ranges::any_of(MoveList(board),
                               [&](Move move) { return MoveList(board.after(move)).empty(); });
  };
  for (const Board& board : test::scattered_boards(5, 2000)) {
    if (!has_both_kings(board) || in_check(board) || std::ssize(threatened) == 2 * kEffort)
      continue;
    Board passed = board;
    passed.set_side(~board.side());
    if (can_mate(passed)) threatened.push_back(board);
  }
  ASSERT_EQ(std::ssize(threatened), 2 * kEffort);
  for (const auto& [number, game] : play_games(*device, threatened, {1, 20, 1'000'000})) {
    if (game.size() < 3 || game[2] != 2 - cuda::kMate) continue;
    const Board& board = threatened.at(number);
    for (const Move move : MoveList(board))
      EXPECT_TRUE(can_mate(board.after(move))) << to_sfen(board);
  }
}

TEST(GpuSelfPlay, FillsShardsAndGoesOn) {
  const test::TempDir folder;
  SelfPlayPlan plan;
  plan.folder = folder.path();
  plan.nodes = 10;
  plan.device = training_device();
  std::set<std::uint32_t> numbers;
  std::int64_t games = 0;
  for (const int positions : {1, 60 * kEffort + 400}) {
    plan.positions = positions;
    const SelfPlayReport report = play_self(plan, {});
    EXPECT_GE(report.positions, positions);
    EXPECT_GT(report.nodes, 0U);
    games += report.new_games;
    read_shard(report.shards.at(0), [&](const ScoredGame& game) { numbers.insert(game.number); });
  }
  EXPECT_EQ(std::ssize(numbers), games);
  plan.settings.network = material_only();
  plan.seed = 2;
  EXPECT_TRUE(test::refuses([&] { play_self(plan, {}); }, "that have a policy"));
}

// After one step, Adam's first mean is a tenth of the gradient.
TEST(GpuLearning, FindsTheGradientAndTheLossOfTheThreads) {
  std::vector<train::Run> runs;
  for (int number = 0; number < kEffort; ++number) {
    append_runs(test::scored_game(number, 200), {}, true, runs);
  }
  std::vector<const train::Run*> window;
  for (const train::Run& run : runs) window.push_back(&run);
  const Course course{runs.size(),
                      [](std::size_t) {
                        return AdamStep{1, 0.001F, 0.1F, 1};
                      },
                      [](std::size_t) {}};
  NativeFile file = test::PlainNativeNetwork(64, 7).file;
  for (std::int16_t& weight : file.policy_weights) weight /= 4;
  const auto fresh = [&] {
    Checkpoint state{0, 0, {}, dequantised(file), Parameters(file.width), Parameters(file.width)};
    // At exactly 1, rounding would decide whether a neuron has a slope.
    for (int i = 0; i < file.width; ++i) state.network.row(Parameters::kBiasRow)[i] += 0.002F;
    return state;
  };
  Checkpoint expected = fresh();
  Checkpoint found = fresh();
  const std::shared_ptr<Device> device = training_device();
  const auto threads = learner_on_threads(expected, 1);
  const auto card = learner_on_device(found, *device, 2);
  const double loss = threads->loss_of({runs.begin(), runs.end()});
  EXPECT_NEAR(card->loss_of({runs.begin(), runs.end()}), loss, 1e-4 * loss);
  threads->learn(window, course);
  card->learn(window, course);
  EXPECT_NEAR(card->finish_epoch(), loss, 1e-4 * loss);

  std::array<int, 2> sizeable{};  // Of the evaluation, and of the policy
  for (std::size_t i = 0; i < found.network.all().size(); ++i) {
    const float slope = expected.momentum.all()[i];
    ASSERT_NEAR(found.momentum.all()[i], slope, 2e-5 + 1e-3 * std::abs(slope)) << i / file.width;
    if (std::abs(slope) < 1e-3) continue;
    ASSERT_NEAR(found.network.all()[i], expected.network.all()[i], 1e-5) << i / file.width;
    ++sizeable[i / file.width >= Parameters::kRows ? 1 : 0];
  }
  EXPECT_GT(std::min(sizeable[0], sizeable[1]), 1000);
}

TEST(GpuLearning, TrainsAsTheThreadsDo) {
  const test::TempDir folder;
  TrainingPlan plan;
  plan.data = {test::write_shards(folder.path(), 10 + 2 * kEffort, 500), {0, 0}, 0.3};
  plan.epochs = 2;
  plan.batch = 256;
  const TrainingObserver quiet{{}, [](auto) {}, {}};
  const TrainingReport expected = train_network(plan, quiet);
  plan.device = training_device();
  const TrainingReport found = train_network(plan, quiet);
  EXPECT_LT(found.losses.at(1).training, found.losses[0].training);
  EXPECT_NEAR(found.losses[1].held_out / expected.losses.at(1).held_out, 1, 0.02);
  EXPECT_NEAR(found.policy_loss.value(), expected.policy_loss.value(), 0.02);
}

}  // namespace
}  // namespace yomikiri::train
