// Holds every operation of this build's fastest instruction set to the scalar definition. It needs
// no test library, which would have to be built for WebAssembly too.
#include <cstdio>
#include <vector>

#include "base/random.h"
#include "base/simd/simd.h"

namespace yomikiri::simd {
namespace {

struct alignas(kVectorBytes) Block {
  Scalar::Vector bytes{};

  bool operator==(const Block&) const = default;
};

// Half of the lanes lie at the ends of the range.
template <typename Lane>
Block random_block(Random& random, std::int64_t lowest, std::int64_t highest) {
  std::array<Lane, kVectorBytes / sizeof(Lane)> lanes{};
  for (Lane& lane : lanes) {
    const std::int64_t any = lowest + static_cast<std::int64_t>(random.below(highest - lowest + 1));
    lane = static_cast<Lane>(std::array{lowest, highest, any, any}[random.below(4)]);
  }
  return {std::bit_cast<Scalar::Vector>(lanes)};
}

template <typename Simd>
std::vector<Block> results(std::uint64_t seed) {
  Random random(seed);
  const auto load = [](const Block& block) { return Simd::load(&block); };
  const auto values = [&] {
    return load(seed % 2 == 0 ? random_block<std::int16_t>(random, INT16_MIN, INT16_MAX)
                              : random_block<std::int16_t>(random, -50, 300));
  };
  const auto a = values();
  const auto b = values();
  const Block inputs = random_block<std::uint8_t>(random, 0, 127);
  const auto bytes = load(random_block<std::int8_t>(random, -128, 127));
  const auto short_weights = load(random_block<std::int16_t>(random, -128, 127));
  const auto long_weights = load(random_block<std::int32_t>(random, -128, 127));
  const auto active = Simd::activate(load(random_block<std::int32_t>(random, -999, 9999)));

  std::vector<Block> blocks;
  for (const auto& vector :
       {Simd::zero(), Simd::add16(a, b), Simd::subtract16(a, b), Simd::add32(a, b),
        Simd::pack_clipped(a, b), Simd::add_products(a, inputs.bytes.data(), bytes), active,
        Simd::activate(a), Simd::multiply_small(active, long_weights), Simd::doubled_low_bytes(a),
        Simd::doubled_high_bytes(a),
        Simd::pack_clipped(Simd::multiply_clipped(a, b), Simd::multiply_clipped(b, a))}) {
    Simd::store(&blocks.emplace_back(), vector);
  }
  Simd::store_bytes(blocks.emplace_back().bytes.data(), active);
  const std::array totals = {Simd::total32(a),
                             Simd::total32(Simd::add_weighted_squares(a, b, short_weights)),
                             Simd::dot_total(Simd::add_dot({}, load(inputs), bytes))};
  std::memcpy(blocks.emplace_back().bytes.data(), totals.data(), sizeof totals);
  std::array<std::uint16_t, 64> offsets{};
  const std::uint16_t* end =
      Simd::append_nonzero(Simd::pack_clipped(a, b), active, 128, offsets.data());
  std::memcpy(blocks.emplace_back().bytes.data(), offsets.data(), 2 * (end - offsets.data()));
  return blocks;
}

}  // namespace
}  // namespace yomikiri::simd

int main() {
  using namespace yomikiri::simd;
  int differences = 0;
  for (int seed = 0; seed < 2000; ++seed)
    differences += results<Best>(seed) != results<Scalar>(seed) ? 1 : 0;
  std::printf("%d differences between %zu sets\n", differences, std::tuple_size_v<Available>);
}
