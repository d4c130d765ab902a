// All that training knows between two epochs.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "train/parameters.h"

namespace yomikiri::train {

inline constexpr std::size_t kMaxCheckpointBytes = std::size_t{256} << 20;

// Mean squared errors of the chance to win.
struct EpochLoss {
  double training = 0;
  double held_out = 0;  // Not a number if no game is held out
};

struct Checkpoint {
  std::uint64_t fingerprint = 0;  // Of the data and the settings
  std::int64_t steps = 0;
  std::vector<EpochLoss> losses;
  Parameters network;
  Parameters momentum;  // Adam's running means of the gradient and of its square
  Parameters variance;
};

std::string to_bytes(const Checkpoint& checkpoint);

// Throws InputError, saying what is wrong with the file called `name`.
Checkpoint parse_checkpoint(std::string_view content, std::string_view name);

}  // namespace yomikiri::train
