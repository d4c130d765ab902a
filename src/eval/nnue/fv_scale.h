// FV_SCALE, the divisor of an nn.bin network's output, which its weights do not give.
#pragma once

#include <string_view>

#include "eval/network.h"
#include "eval/nnue/stored.h"

namespace yomikiri::nnue {

// From the text of eval_options.txt, or else the description. Throws InputError.
FvScale stated_fv_scale(const Header& header, std::string_view options);

class ScaledNetwork : public Network {
 public:
  explicit ScaledNetwork(FvScale stated) : stated_(stated) {}

  std::optional<FvScale> stated_fv_scale() const final { return stated_; }
  int divisor(int fv_scale) const final {
    return fv_scale == kDefaultFvScale ? stated_.value : fv_scale;
  }

 private:
  FvScale stated_;
};

}  // namespace yomikiri::nnue
