#include "eval/native/file.h"

#include <cstdlib>

#include "base/io/bytes.h"
#include "base/io/files.h"
#include "eval/native/attack_inputs.h"
#include "eval/native/inputs.h"
#include "eval/policy/features.h"

namespace yomikiri {
namespace {

constexpr BinaryFormat kNativeFormat = {"YOMI-NET", 2, "network"};

// Nearly every weight fits in a byte. This one says that two more bytes hold it.
constexpr std::int8_t kWideWeight = -128;

void append_weights(std::string& bytes, const std::vector<std::int16_t>& weights) {
  for (const std::int16_t weight : weights) {
    const bool wide = std::abs(weight) > 127;
    append_item(bytes, wide ? kWideWeight : static_cast<std::int8_t>(weight));
    if (wide) append_item(bytes, weight);
  }
}

std::vector<std::int16_t> read_weights(ByteReader& reader, std::size_t count) {
  if (reader.left() < count) reader.fail("it holds too few weights for its width");
  std::vector<std::int16_t> weights(count);
  for (std::int16_t& weight : weights) {
    weight = std::int16_t{reader.read<std::int8_t>()};
    if (weight == kWideWeight) weight = reader.read<std::int16_t>();
  }
  return weights;
}

}  // namespace

bool is_native_file(std::string_view content) { return content.starts_with(kNativeFormat.magic); }

NativeFile parse_native_file(std::string_view content, std::string_view name) {
  ByteReader reader = kNativeFormat.open_sealed(content, name);
  NativeFile file;
  file.width = reader.read<std::int32_t>();
  if (!is_native_width(file.width)) reader.fail("its width is not a multiple of 64 up to 2048");
  file.divisor = reader.read<std::int32_t>();
  if (file.divisor < 1) reader.fail("its divisor is not positive");
  file.output_bias = reader.read<std::int32_t>();
  const std::size_t width = file.width;
  file.output_weights = read_weights(reader, 2 * width);
  for (const int weight : file.output_weights) {
    if (std::abs(weight) > kMaxOutputWeight) reader.fail("an output weight is beyond 127");
  }
  file.input_biases = read_weights(reader, width);
  file.input_weights = read_weights(reader, native::kInputCount * width);
  if (kNativeFormat.version_of(content) > 1) {
    file.scale = reader.read<std::int32_t>();
    if (file.scale < kMinScale || file.scale > kMaxScale) reader.fail("its scale is impossible");
    file.attack_weights = read_weights(reader, native::AttackInputs::kCount * width);
    file.policy_weights = read_weights(reader, policy::Features::kRows * policy::kColumns);
  }
  reader.expect_end();
  return file;
}

std::string to_bytes(const NativeFile& file) {
  BinaryFormat format = kNativeFormat;
  if (file.attack_weights.empty()) format.version = 1;
  std::string bytes = format.header();
  for (const std::int32_t number : {file.width, file.divisor, file.output_bias}) {
    append_item(bytes, number);
  }
  append_weights(bytes, file.output_weights);
  append_weights(bytes, file.input_biases);
  append_weights(bytes, file.input_weights);
  if (format.version > 1) {
    append_item(bytes, file.scale);
    append_weights(bytes, file.attack_weights);
    append_weights(bytes, file.policy_weights);
  }
  seal(bytes);
  return bytes;
}

NativeFile read_native_file(const std::filesystem::path& path) {
  return parse_native_file(read_file(path, kMaxNetworkBytes), path.string());
}

}  // namespace yomikiri
