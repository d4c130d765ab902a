#pragma once

#include <cstddef>

#include "eval/native/layout.h"
#include "eval/policy/layout.h"

namespace yomikiri::train {

// Where a network's weights lie while it learns.
struct ParameterLayout {
  // Keeps the 80 rows of pieces and a bias within 16 bits. With the rows of attacks, a sum would
  // wrap only if nearly all were at this limit.
  static constexpr float kMaxWeight = 1.5F;

  // They lie in rows as wide as it is: one for each input of a piece, and then these.
  static constexpr int kBiasRow = native::kInputCount;
  static constexpr int kOutputRow = kBiasRow + 1;        // The side to move's, then the other's
  static constexpr int kOutputBiasRow = kOutputRow + 2;  // Only its first value is used
  static constexpr int kAttackRow = kOutputBiasRow + 1;
  static constexpr int kRows = kAttackRow + native::AttackLayout::kCount;

  // The policy's weights follow the rows. They are logits over kPolicyGain, so that one learning
  // rate and one limit suit all.
  static constexpr std::size_t kPolicyWeights = policy::Layout::kRows * policy::kColumns;
  static constexpr float kPolicyGain = 8;
};

}  // namespace yomikiri::train
