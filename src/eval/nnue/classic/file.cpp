#include "eval/nnue/classic/file.h"

#include <fmt/core.h>

#include <bit>
#include <optional>

#include "base/text.h"
#include "yomikiri/error.h"

namespace yomikiri::nnue {
namespace {

// For files whose description and hashes are both wrong: then the size must tell.
constexpr std::array<Architecture, 6> kKnownArchitectures = {{
    {FeatureSet::kKp, 256, 32, 32},
    {FeatureSet::kHalfKp, 256, 32, 32},
    {FeatureSet::kHalfKp, 512, 16, 32},
    {FeatureSet::kHalfKp, 768, 16, 64},
    {FeatureSet::kHalfKp, 1024, 8, 32},
    {FeatureSet::kHalfKp, 1024, 8, 64},
}};

// With its hash.
std::size_t transformer_bytes(const Architecture& net) {
  return kHashBytes + std::size_t{2} * net.l1 * (input_count(net.features) + 1);
}

std::size_t body_bytes(const Architecture& net) {
  return transformer_bytes(net) + kHashBytes + StoredLayer::bytes(2 * net.l1, net.l2) +
         StoredLayer::bytes(net.l2, net.l3) + StoredLayer::bytes(net.l3, 1);
}

bool is_within_limits(const Architecture& net) {
  return net.l1 >= 1 && net.l1 <= kMaxAccumulatorSize && net.l2 >= 1 && net.l2 <= kMaxHiddenSize &&
         net.l3 >= 1 && net.l3 <= kMaxHiddenSize;
}

std::uint32_t layers_hash(const Architecture& net) {
  constexpr std::uint32_t kSlice = 0xEC42E90D;
  constexpr std::uint32_t kAffine = 0xCC03DAE4;
  constexpr std::uint32_t kClippedRelu = 0x538D24C7;
  std::uint32_t hash = kSlice ^ 2 * net.l1;
  for (const int size : {net.l2, net.l3}) {
    hash = ((kAffine + size) ^ std::rotr(hash, 1)) + kClippedRelu;
  }
  return (kAffine + 1) ^ std::rotr(hash, 1);
}

// The features and l1 that the transformer's hash stands for.
std::optional<Architecture> hashed_transformer(const Header& header) {
  if (header.body.size() < kHashBytes) return std::nullopt;
  for (const FeatureSet features : {FeatureSet::kKp, FeatureSet::kHalfKp}) {
    const std::uint32_t base = features == FeatureSet::kKp ? 0x3F5717FF : 0x5D69D5B8;
    const std::uint32_t both_views = word_at(header.body.data()) ^ base;
    if (both_views != 0 && both_views % 2 == 0 && both_views <= 2 * kMaxAccumulatorSize) {
      return Architecture{features, static_cast<int>(both_views / 2)};
    }
  }
  return std::nullopt;
}

// The usual trainer writes one description whatever the sizes, but the right hashes.
std::optional<Architecture> hashed_architecture(const Header& header) {
  const std::optional<Architecture> transformer = hashed_transformer(header);
  if (!transformer) return std::nullopt;
  Architecture net = *transformer;
  for (net.l2 = 1; net.l2 <= kMaxHiddenSize; ++net.l2) {
    for (net.l3 = 1; net.l3 <= kMaxHiddenSize; ++net.l3) {
      if (body_bytes(net) == header.body.size() &&
          layers_hash(net) == word_at(&header.body[transformer_bytes(net)])) {
        return net;
      }
    }
  }
  return std::nullopt;
}

// Refuses the kinds that would fit the sizes and yet be misread.
std::optional<Architecture> described_architecture(const Header& header) {
  if (header.says("SqrClippedReLU")) {
    throw InputError("its activation is SqrClippedReLU; outside an SFNN only ClippedReLU is known");
  }
  const auto transformer = header.numbers_around("->");
  if (transformer.empty()) return std::nullopt;
  const auto [inputs, l1] = transformer.front();
  const auto features =
      inputs == input_count(FeatureSet::kKp) ? FeatureSet::kKp : FeatureSet::kHalfKp;
  if (inputs != input_count(features) || header.says("(Enemy)")) {
    throw InputError(
        fmt::format("its features are {}; outside an SFNN only K-P ({}) and HalfKP ({}) are known",
                    header.name_features(inputs), input_count(FeatureSet::kKp),
                    input_count(FeatureSet::kHalfKp)));
  }
  const auto layers = header.numbers_around("<-");
  if (layers.size() != 3) return std::nullopt;
  return Architecture{features, l1, layers[2][0], layers[1][0]};
}

std::string explain_size(const Header& header, const std::optional<Architecture>& described) {
  const std::size_t bytes = header.body.size();
  if (const auto hashed = hashed_transformer(header);
      hashed && (!described || described->l1 != hashed->l1)) {
    return fmt::format("it is truncated or too long: no network {} wide has {} bytes of weights",
                       hashed->l1, group_digits(bytes));
  }
  if (!described) {
    return fmt::format("neither its description {} nor its size is of a known network",
                       quote(header.description));
  }
  if (!is_within_limits(*described)) {
    return fmt::format("{} is outside the limit of {}x2-{}-{}", to_string(*described),
                       kMaxAccumulatorSize, kMaxHiddenSize, kMaxHiddenSize);
  }
  const std::size_t needed = body_bytes(*described);
  return fmt::format("it is {}: {} needs {} bytes of weights, and it has {}",
                     bytes < needed ? "truncated" : "too long", to_string(*described),
                     group_digits(needed), group_digits(bytes));
}

Architecture find_architecture(const Header& header) {
  const std::optional<Architecture> described = described_architecture(header);
  if (described && is_within_limits(*described) && body_bytes(*described) == header.body.size()) {
    return *described;
  }
  if (const auto hashed = hashed_architecture(header)) return *hashed;
  for (const Architecture& known : kKnownArchitectures) {
    if (body_bytes(known) == header.body.size()) return known;
  }
  throw InputError(explain_size(header, described));
}

}  // namespace

std::string to_string(const Architecture& architecture) {
  return fmt::format("{} {}x2-{}-{}", architecture.features == FeatureSet::kKp ? "K-P" : "HalfKP",
                     architecture.l1, architecture.l2, architecture.l3);
}

ClassicFile parse_classic_file(const Header& header) {
  const Architecture net = find_architecture(header);
  ClassicFile file;
  file.architecture = net;
  const char* next = header.body.data() + kHashBytes;
  file.input_biases = StoredMatrix<std::int16_t>::take(next, 1, net.l1);
  file.input_weights = StoredMatrix<std::int16_t>::take(next, input_count(net.features), net.l1);
  next += kHashBytes;
  file.hidden1 = StoredLayer::take(next, 2 * net.l1, net.l2);
  file.hidden2 = StoredLayer::take(next, net.l2, net.l3);
  file.output = StoredLayer::take(next, net.l3, 1);
  return file;
}

}  // namespace yomikiri::nnue
