#include "base/random.h"

#include <random>

namespace yomikiri {

std::uint64_t seed_or_entropy(std::optional<std::uint64_t> seed) {
  return seed ? *seed : std::random_device{}();
}

}  // namespace yomikiri
