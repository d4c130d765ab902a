#include "eval/evaluator.h"

#include <algorithm>

#include "eval/accumulators.h"
#include "eval/classical.h"

namespace yomikiri {

Evaluator::Evaluator(std::shared_ptr<const Network> network, int fv_scale)
    : network_(std::move(network)), fv_scale_(fv_scale) {
  if (!network_) return;
  using Standard = FixedShape<256, 32, 32>;
  state_ = Standard::fits(network_->shape) ? make_accumulators<simd::Best, Standard>(*network_)
                                           : make_accumulators<simd::Best, Shape>(*network_);
}

void Evaluator::reset(const Board& root) {
  path_.depth = 0;
  has_kings_ = has_both_kings(root);
  if (has_kings_ && state_) state_->reset(path_, root);
}

int Evaluator::evaluate(const Board& board) {
  const int value = !has_kings_ ? material_balance(board)
                    : state_    ? state_->output(path_, board) / fv_scale_
                                : classical_evaluation(board);
  return std::clamp(value, -kMaxEvaluation, kMaxEvaluation);
}

}  // namespace yomikiri
