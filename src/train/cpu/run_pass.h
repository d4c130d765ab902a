#pragma once

#include <array>
#include <vector>

#include "base/os/large_array.h"
#include "train/data/run.h"
#include "train/parameters.h"

namespace yomikiri::train {

// Takes runs forward and backward through a network, on one thread.
//
// Each position's accumulator is the one before it plus a few rows. So the gradient of those rows
// is the sum of the accumulators' gradients from there on, and one sweep back finds them all.
class RunPass {
 public:
  explicit RunPass(const Parameters& network);

  // Returns the sum of the squared differences between the chances and their targets.
  double forward(const Run& run);

  // Of the last run.
  float output(int place) const { return outputs_[place]; }

  // Adds the gradient of what forward() has just returned.
  void backward(Parameters& gradient);

 private:
  // The rows that lead to one view of one position.
  struct Change {
    bool from_nothing = false;
    int added_count = 0;
    int removed_count = 0;
    std::array<std::uint16_t, 81> added{};
    std::array<std::uint16_t, 4> removed{};
  };

  void list_changes(const Run& run);
  void accumulate(int place, Color view);
  void add_attacks(int place, Color view);
  float evaluate(int place);
  void carry_back(int place, Color view, Parameters& gradient);

  Color side_at(int place) const { return place % 2 == 0 ? first_side_ : ~first_side_; }
  float* sums(int place, Color view) { return &sums_[(2 * place + view) * network_.width()]; }
  float* carried(Color view) { return sums(Run::kMaxLength, view); }
  // With the rows of attacks, which hold for one position only.
  float* neurons(int place, Color view) { return sums(Run::kMaxLength + 1 + place, view); }

  const Parameters& network_;
  LargeArray<float> sums_;
  int length_ = 0;
  Color first_side_ = kBlack;
  std::array<std::array<Change, 2>, Run::kMaxLength> changes_{};
  std::array<native::AttackInputs, Run::kMaxLength> attacks_{};  // Where there is a target
  std::array<float, Run::kMaxLength> outputs_{};
  std::array<float, Run::kMaxLength> slopes_{};  // Of the loss, by output
};

}  // namespace yomikiri::train
