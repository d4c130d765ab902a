#include "review/analysis/tsume.h"

#include "base/os/machine.h"
#include "shogi/moves/movegen.h"
#include "shogi/zobrist.h"

namespace yomikiri::review {
namespace {

constexpr std::size_t kTableBytes = 24 * kMebibyte;

Proof proof_of(const mate::Solution& solution) {
  if (solution.result == mate::Solution::kTimeout) return {};
  if (solution.result == mate::Solution::kNoMate) return {false};
  return {true,
          {Value::win(Decision::kTsume, solution.at_most, !solution.shortest), solution.moves}};
}

}  // namespace

TsumeFinder::TsumeFinder() : solvers_{{{1, kTableBytes}, {1, kTableBytes}}} {}

void TsumeFinder::new_game(std::function<bool()> is_stopped) {
  answers_.clear();
  knows_the_game_ = {};
  nodes_ = 0;
  is_stopped_ = std::move(is_stopped);
}

TsumeFinder::Answer& TsumeFinder::answer_for(const Board& board) {
  return answers_[kZobrist.key(board)];
}

mate::Solution TsumeFinder::solve(const Board& board, std::int64_t nodes, bool shorten) {
  mate::Request request;
  request.nodes = static_cast<std::uint64_t>(nodes);
  if (!shorten) request.shortening_seconds = 0;
  request.is_stopped = is_stopped_;
  request.keeps_table = std::exchange(knows_the_game_[board.side()], true);
  mate::Solution solution = solvers_[board.side()].solve(board, request);
  nodes_ += static_cast<std::int64_t>(solution.nodes);
  return solution;
}

Proof TsumeFinder::mates(const Board& board, std::int64_t nodes) {
  if (board.king(~board.side()) == kNoSquare) return {false};
  Answer& answer = answer_for(board);
  if (!answer.proof.holds && answer.nodes < nodes) {
    answer = {proof_of(solve(board, nodes, false)), nodes};
  }
  return answer.proof;
}

// One escape settles it, and is most often quick to find.
Proof TsumeFinder::is_mated(const Board& board, std::int64_t nodes) {
  if (!in_check(board)) return {false};
  const std::int64_t last_node = nodes_ + nodes;
  Proof proof;
  for (const std::int64_t each : {std::int64_t{0}, nodes / 100, nodes / 10, nodes}) {
    proof = {true, {-Value::win(Decision::kTsume, 0)}};
    for (const Move evasion : MoveList(board)) {
      const Proof reply = mates(board.after(evasion), std::min(each, last_node - nodes_));
      if (reply.is_refuted()) return {false};
      const Line line = reply.line.led_by(evasion);
      const Value& longest = proof.line.value;
      if (!reply.is_proved()) {
        proof.holds.reset();
      } else if (line.value.plies > longest.plies ||
                 (line.value.plies == longest.plies && longest.at_most)) {
        proof.line = line;
      }
    }
    if (proof.is_proved()) break;
  }
  return proof;
}

std::optional<bool> TsumeFinder::is_threatened(const Board& board, std::int64_t nodes) {
  if (in_check(board)) return false;
  Board passed = board;
  passed.set_side(~board.side());
  return mates(passed, nodes).holds;
}

void TsumeFinder::carry_back(const Board& board, Move check, const Proof& mated) {
  Proof& known = answer_for(board).proof;
  Line line = mated.line.led_by(check);
  if (known.is_proved() && known.line.value.plies <= line.value.plies) return;
  line.value.at_most = line.value.plies > 1;  // Another check may be quicker.
  known = {true, std::move(line)};
}

void TsumeFinder::shorten_mate(const Board& board, std::int64_t nodes) {
  Answer& answer = answer_for(board);
  if (std::exchange(answer.was_shortened, true) || !answer.proof.line.value.at_most) return;
  const Proof shorter = proof_of(solve(board, nodes, true));
  if (shorter.is_proved() && shorter.line.value.plies <= answer.proof.line.value.plies) {
    answer.proof = shorter;
  }
}

void TsumeFinder::shorten_defence(const Board& board, std::int64_t nodes) {
  const std::int64_t last_node = nodes_ + nodes;
  for (Proof proof = is_mated(board, 0); proof.is_proved() && proof.line.value.at_most;) {
    const Board longest = board.after(proof.line.first());
    if (answer_for(longest).was_shortened || nodes_ >= last_node) return;
    shorten_mate(longest, nodes);
    proof = is_mated(board, 0);
  }
}

}  // namespace yomikiri::review
