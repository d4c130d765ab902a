#include "train/cpu/policy_pass.h"

#include "base/simd/floats.h"
#include "shogi/moves/movegen.h"

namespace yomikiri::train {
namespace {

// A number for each column of the policy.
struct Columns {
  static constexpr int kVectors = policy::kColumns / kFloatLanes;

  void add(const float* row) {
    for (int i = 0; i < kVectors; ++i) vectors[i] += floats_at(row)[i];
  }
  void add_to(float* row) const {
    for (int i = 0; i < kVectors; ++i) floats_at(row)[i] += vectors[i];
  }
  float& operator[](int column) { return reinterpret_cast<float*>(vectors)[column]; }

  Floats vectors[kVectors];
};

class Choice {
 public:
  Choice(const Board& board, Move last, std::span<const Move> moves)
      : board_(board), features_(board, last), moves_(moves) {
    for (const Move move : moves) destinations_ |= only(move.to());
  }

  // Returns the chance of each move.
  std::span<float> forward(const Parameters& network) {
    for (const Square to : destinations_) {
      Columns sum{};
      features_.of_destination(to, [&](int row) { sum.add(network.policy_row(row)); });
      by_square_[to] = sum;
    }
    const std::span chances = std::span(chances_).first(moves_.size());
    for (std::size_t i = 0; i < moves_.size(); ++i) {
      const int column = policy::column_of(board_, moves_[i]);
      float sum = by_square_[moves_[i].to()][column];
      features_.of_origin(moves_[i], [&](int row) { sum += network.policy_row(row)[column]; });
      chances[i] = Parameters::kPolicyGain * sum;
    }
    const float highest = std::ranges::max(chances);
    float total = 0;
    for (float& chance : chances) total += chance = std::exp(std::max(chance - highest, -30.0F));
    for (float& chance : chances) chance /= total;
    return chances;
  }

  void backward(std::size_t played, Parameters& gradient) {
    for (const Square to : destinations_) by_square_[to] = {};
    for (std::size_t i = 0; i < moves_.size(); ++i) {
      const int column = policy::column_of(board_, moves_[i]);
      const float slope = Parameters::kPolicyGain * (chances_[i] - (i == played ? 1 : 0));
      by_square_[moves_[i].to()][column] += slope;
      features_.of_origin(moves_[i], [&](int row) { gradient.policy_row(row)[column] += slope; });
    }
    for (const Square to : destinations_) {
      const Columns slopes = by_square_[to];
      features_.of_destination(to, [&](int row) { slopes.add_to(gradient.policy_row(row)); });
    }
  }

 private:
  const Board& board_;
  policy::Features features_;
  std::span<const Move> moves_;
  Bitboard destinations_{};
  std::array<Columns, kSquareCount> by_square_;
  std::array<float, kMaxMoves> chances_;
};

}  // namespace

std::optional<float> policy_loss(const Parameters& network, const Run& run, int place,
                                 Parameters* gradient) {
  if (run.targets[place] == Run::kNoTarget) return {};
  Board board = *unpack(run.start);
  for (const Move move : std::span(run.moves).first(place)) board.play(move);
  std::array<Move, kMaxMoves> list;
  const std::span moves(list.data(),
                        generate_moves(board, king_safety(board, board.side()), MoveSet::kQuiets,
                                       NonPromotions::kUseful, list.data()));
  const std::size_t played = std::ranges::find(moves, run.moves[place]) - moves.begin();
  if (played == moves.size()) return {};
  Choice choice(board, place > 0 ? run.moves[place - 1] : run.last, moves);
  const float loss = -std::log(choice.forward(network)[played]);
  if (gradient != nullptr) choice.backward(played, *gradient);
  return loss;
}

}  // namespace yomikiri::train
