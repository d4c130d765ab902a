#include "eval/nnue/sfnn/file.h"

#include <fmt/core.h>

#include <algorithm>

#include "base/text.h"
#include "eval/nnue/sfnn/stack_choice.h"
#include "yomikiri/error.h"

namespace yomikiri::nnue {
namespace {

constexpr std::string_view kBlockMark = "COMPRESSED_LEB128";
constexpr std::uint32_t kProgressHash = 0x6F50524F;

// All but h1 and h2, which the description does not give.
SfnnShape described_shape(const Header& header) {
  const auto transformer = header.numbers_around("->");
  const auto stacks = header.number_after("LayerStack=");
  if (transformer.empty() || !stacks) {
    throw InputError(fmt::format("it is an SFNN, but its description {} does not give its sizes",
                                 quote(header.description)));
  }
  const auto [inputs, width] = transformer.front();
  const auto features = static_cast<SfnnFeatures>(inputs);
  if ((features != SfnnFeatures::kKa2 && features != SfnnFeatures::kHalfKa2 &&
       features != SfnnFeatures::kMirroredHalfKa2) ||
      header.says("(Enemy)")) {
    throw InputError(fmt::format(
        "it is an SFNN whose features are {}; only K+A2, HalfKA2 and HalfKA_hm2 are known",
        header.name_features(inputs)));
  }
  if (width < 32 || width > kMaxSfnnWidth || width % 32 != 0) {
    throw InputError(fmt::format(
        "it is an SFNN of width {}; the limit is a multiple of 32 up to {}", width, kMaxSfnnWidth));
  }
  if (*stacks != kProgressStacks && *stacks != kKingStacks) {
    throw InputError(fmt::format(
        "it is an SFNN with LayerStack={}; only {} stacks by progress and {} by kings are known",
        *stacks, kProgressStacks, kKingStacks));
  }
  return {features, width, 0, 0, *stacks};
}

std::string_view take_bytes(std::string_view& rest, std::size_t count) {
  if (rest.size() < count) throw InputError("it is truncated before its stacks");
  const std::string_view taken = rest.substr(0, count);
  rest.remove_prefix(count);
  return taken;
}

CompressedBlock take_block(std::string_view& rest, std::size_t values) {
  if (take_bytes(rest, kBlockMark.size()) != kBlockMark) {
    throw InputError("it is an SFNN whose first layer is not in blocks of COMPRESSED_LEB128");
  }
  const std::uint32_t bytes = word_at(take_bytes(rest, 4).data());
  if (bytes < values) throw InputError("its first layer is smaller than its description says");
  return CompressedBlock(take_bytes(rest, bytes));
}

std::size_t stack_bytes(const SfnnShape& shape) {
  return kHashBytes + StoredLayer::bytes(shape.width, shape.first_outputs()) +
         StoredLayer::bytes(2 * shape.h1, shape.h2) + StoredLayer::bytes(shape.h2, 1);
}

// Empty unless the stacks fill `rest` and each starts with the same hash.
std::vector<StoredStack> locate_stacks(const SfnnShape& shape, std::string_view rest) {
  std::vector<StoredStack> stacks;
  if (stack_bytes(shape) * shape.stacks != rest.size()) return stacks;
  for (const char* next = rest.data(); std::ssize(stacks) < shape.stacks;) {
    if (word_at(next) != word_at(rest.data())) return {};
    next += kHashBytes;
    stacks.push_back({StoredLayer::take(next, shape.width, shape.first_outputs()),
                      StoredLayer::take(next, 2 * shape.h1, shape.h2),
                      StoredLayer::take(next, shape.h2, 1)});
  }
  return stacks;
}

// How many columns of the second layer are more than padding, which is zero.
std::size_t used_columns(const std::vector<StoredStack>& stacks) {
  std::size_t used = 0;
  for (const StoredStack& stack : stacks) {
    const auto& weights = stack.hidden2.weights;
    for (std::size_t row = 0; row < stack.hidden2.outputs(); ++row) {
      for (std::size_t column = used; column < weights.columns; ++column) {
        if (weights.at(row, column) != 0) used = column + 1;
      }
    }
  }
  return used;
}

// Seven neurons and a shortcut take as many bytes as eight neurons: only the padding differs.
void find_stacks(SfnnFile& file, std::string_view rest) {
  int fits = 0;
  SfnnShape shape = file.shape;
  for (int outputs = kSfnnOutputStep; outputs <= kMaxSfnnOutputs; outputs += kSfnnOutputStep) {
    for (shape.h2 = 8; shape.h2 <= kMaxHiddenSize; shape.h2 += 8) {
      shape.h1 = outputs;
      std::vector<StoredStack> stacks = locate_stacks(shape, rest);
      const int neurons = static_cast<int>(used_columns(stacks) + 1) / 2;
      if (stacks.empty() || round_up(neurons, kSfnnOutputStep) != outputs) continue;
      file.shape = shape;
      file.shape.h1 = std::max(neurons, outputs - 1);
      file.stacks = std::move(stacks);
      ++fits;
    }
  }
  if (fits == 1) return;
  throw InputError(fmt::format(
      "it is truncated, or an SFNN of an unknown shape: the layers of its {} stacks cannot be told "
      "from their {} bytes",
      shape.stacks, group_digits(rest.size())));
}

}  // namespace

std::string to_string(const SfnnShape& shape) {
  const std::string_view features = shape.features == SfnnFeatures::kKa2       ? "K+A2"
                                    : shape.features == SfnnFeatures::kHalfKa2 ? "HalfKA2"
                                                                               : "HalfKA_hm2";
  return fmt::format("SFNN {} {}-{}-{}", features, shape.width, shape.h1, shape.h2);
}

void CompressedBlock::read(std::span<std::int16_t> values) {
  const char* next = bytes_.data();
  const char* const end = next + bytes_.size();
  for (std::int16_t& value : values) {
    std::int32_t bits = 0;
    int shift = 0;
    do {
      if (next == end || shift > 14) throw InputError("its first layer is damaged");
      bits |= (*next & 127) << shift;
      shift += 7;
    } while ((*next++ & 128) != 0);
    const std::int32_t sign = 1 << (shift - 1);
    value = static_cast<std::int16_t>((bits ^ sign) - sign);
  }
  bytes_ = {next, end};
}

void CompressedBlock::expect_end() const {
  if (!bytes_.empty()) throw InputError("its first layer is larger than its description says");
}

SfnnFile parse_sfnn_file(const Header& header) {
  SfnnFile file;
  file.shape = described_shape(header);
  const std::size_t width = file.shape.width;
  std::string_view rest = header.body;
  take_bytes(rest, kHashBytes);
  file.input_biases = take_block(rest, width);
  file.input_weights = take_block(rest, width * static_cast<int>(file.shape.features));
  if (rest.size() >= kHashBytes && word_at(rest.data()) == kProgressHash) {
    take_bytes(rest, kHashBytes);
    file.progress = take_bytes(rest, 4 * (1 + kProgressWeights));
  }
  find_stacks(file, rest);
  return file;
}

}  // namespace yomikiri::nnue
