#include "eval/nnue/file.h"

#include <fmt/core.h>

#include <bit>
#include <optional>
#include <vector>

#include "base/text.h"
#include "yomikiri/error.h"

namespace yomikiri {
namespace {

static_assert(std::endian::native == std::endian::little, "nn.bin is read as it lies");

constexpr std::uint32_t kNnVersion = 0x7AF32F16;
constexpr std::size_t kNnHeaderBytes = 12;  // Version, hash, length of the description
constexpr std::size_t kHashBytes = 4;

// Some trainers write a description that does not fit the weights; then the size must tell.
constexpr std::array<Architecture, 6> kKnownArchitectures = {{
    {FeatureSet::kKp, 256, 32, 32},
    {FeatureSet::kHalfKp, 256, 32, 32},
    {FeatureSet::kHalfKp, 512, 16, 32},
    {FeatureSet::kHalfKp, 768, 16, 64},
    {FeatureSet::kHalfKp, 1024, 8, 32},
    {FeatureSet::kHalfKp, 1024, 8, 64},
}};

constexpr std::size_t stored_columns(int inputs) { return round_up(inputs, 32); }

// Of everything after the description.
std::size_t body_bytes(const Architecture& net) {
  const auto layer = [](int inputs, int outputs) { return outputs * (4 + stored_columns(inputs)); };
  return 2 * kHashBytes + std::size_t{2} * net.l1 * (input_count(net.features) + 1) +
         layer(2 * net.l1, net.l2) + layer(net.l2, net.l3) + layer(net.l3, 1);
}

// The numbers on both sides of each `arrow`, as in "[32<-512]".
std::vector<std::array<int, 2>> numbers_around(std::string_view text, std::string_view arrow) {
  constexpr std::string_view kDigits = "0123456789";
  std::vector<std::array<int, 2>> pairs;
  for (auto at = text.find(arrow); at != text.npos && pairs.size() < 8;
       at = text.find(arrow, at + 1)) {
    const std::string_view before = text.substr(0, at);
    const std::string_view after = text.substr(at + arrow.size());
    const auto left = parse_number<int>(before.substr(before.find_last_not_of(kDigits) + 1));
    const auto right = parse_number<int>(after.substr(0, after.find_first_not_of(kDigits)));
    if (left && right) pairs.push_back({*left, *right});
  }
  return pairs;
}

// The functions below throw the bare cause, and parse_nn_file() adds the file's name.

std::optional<Architecture> described_architecture(std::string_view description) {
  for (const std::string_view family : {"SFNN", "LayerStack"}) {
    if (description.find(family) != description.npos) {
      throw InputError(fmt::format("{} networks are not supported, only K-P and HalfKP", family));
    }
  }
  const auto transformer = numbers_around(description, "->");
  if (transformer.empty()) return std::nullopt;
  const auto [inputs, l1] = transformer.front();
  const auto features =
      inputs == input_count(FeatureSet::kKp) ? FeatureSet::kKp : FeatureSet::kHalfKp;
  if (inputs != input_count(features)) {
    throw InputError(fmt::format("it has {} inputs; only K-P ({}) and HalfKP ({}) are supported",
                                 inputs, input_count(FeatureSet::kKp),
                                 input_count(FeatureSet::kHalfKp)));
  }
  const auto layers = numbers_around(description, "<-");
  if (layers.size() != 3) return std::nullopt;
  return Architecture{features, l1, layers[2][0], layers[1][0]};
}

bool is_within_limits(const Architecture& net) {
  return net.l1 >= 1 && net.l1 <= kMaxAccumulatorSize && net.l2 >= 1 && net.l2 <= kMaxHiddenSize &&
         net.l3 >= 1 && net.l3 <= kMaxHiddenSize;
}

Architecture find_architecture(std::string_view description, std::size_t bytes) {
  const std::optional<Architecture> described = described_architecture(description);
  if (described && is_within_limits(*described) && body_bytes(*described) == bytes) {
    return *described;
  }
  for (const Architecture& known : kKnownArchitectures) {
    if (body_bytes(known) == bytes) return known;
  }
  if (!described) {
    throw InputError(fmt::format("neither its description {} nor its size is of a known network",
                                 quote(description)));
  }
  if (!is_within_limits(*described)) {
    throw InputError(fmt::format("{} is outside the limit of {}x2-{}-{}", to_string(*described),
                                 kMaxAccumulatorSize, kMaxHiddenSize, kMaxHiddenSize));
  }
  const std::size_t needed = body_bytes(*described);
  throw InputError(fmt::format("it is {}: {} needs {} bytes of weights, and it has {}",
                               bytes < needed ? "truncated" : "too long", to_string(*described),
                               group_digits(needed), group_digits(bytes)));
}

NnFile locate_weights(const Architecture& net, const char* next) {
  const auto take = [&]<typename Number>(StoredMatrix<Number>& matrix, std::size_t rows,
                                         std::size_t columns) {
    matrix = {next, columns};
    next += rows * columns * sizeof(Number);
  };
  const auto take_layer = [&](StoredLayer& layer, int inputs, int outputs) {
    take(layer.biases, 1, outputs);
    take(layer.weights, outputs, stored_columns(inputs));
  };
  // The hashes only restate the architecture, and files in use have wrong ones.
  NnFile file;
  file.architecture = net;
  next += kHashBytes;
  take(file.input_biases, 1, net.l1);
  take(file.input_weights, input_count(net.features), net.l1);
  next += kHashBytes;
  take_layer(file.hidden1, 2 * net.l1, net.l2);
  take_layer(file.hidden2, net.l2, net.l3);
  take_layer(file.output, net.l3, 1);
  return file;
}

NnFile parse_nn_content(std::string_view content) {
  const StoredMatrix<std::uint32_t> header{content.data(), 3};
  if (content.empty()) throw InputError("it is empty");
  if (content.size() < sizeof kNnVersion || header.at(0, 0) != kNnVersion) {
    throw InputError("it is not an nn.bin file (it starts with the wrong version number)");
  }
  if (content.size() < kNnHeaderBytes || content.size() - kNnHeaderBytes < header.at(0, 2)) {
    throw InputError("it is truncated inside its header");
  }
  const std::string_view description = content.substr(kNnHeaderBytes, header.at(0, 2));
  const std::string_view body = content.substr(kNnHeaderBytes + description.size());
  return locate_weights(find_architecture(description, body.size()), body.data());
}

}  // namespace

std::string to_string(const Architecture& architecture) {
  return fmt::format("{} {}x2-{}-{}", architecture.features == FeatureSet::kKp ? "K-P" : "HalfKP",
                     architecture.l1, architecture.l2, architecture.l3);
}

NnFile parse_nn_file(std::string_view content, std::string_view name) {
  try {
    return parse_nn_content(content);
  } catch (const InputError& cause) {
    throw InputError(fmt::format("cannot use the network '{}': {}", name, cause.what()));
  }
}

}  // namespace yomikiri
