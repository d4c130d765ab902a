#include "eval/evaluator.h"

#include <algorithm>

namespace yomikiri {

Evaluator::Evaluator(std::shared_ptr<const Network> network, int fv_scale)
    : network_(network ? std::move(network) : built_in_network()),
      state_(network_->follow()),
      policy_(network_->policy()),
      divisor_(network_->divisor(fv_scale)) {}

void Evaluator::reset(const Board& root) {
  path_.depth = 0;
  has_kings_ = has_both_kings(root);
  if (has_kings_) state_->reset(path_, root);
}

int Evaluator::evaluate(const Board& board) {
  const int value = has_kings_ ? state_->output(path_, board) / divisor_ : material_balance(board);
  return std::clamp(value, -kMaxEvaluation, kMaxEvaluation);
}

}  // namespace yomikiri
