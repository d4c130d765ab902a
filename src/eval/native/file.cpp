#include "eval/native/file.h"

#include <cstdlib>

#include "base/io/bytes.h"
#include "base/io/files.h"
#include "eval/native/inputs.h"
#include "eval/network.h"

namespace yomikiri {
namespace {

constexpr BinaryFormat kOwnFormat = {"YOMI-NET", 1, "network"};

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

bool is_own_file(std::string_view content) { return content.starts_with(kOwnFormat.magic); }

OwnFile parse_own_file(std::string_view content, std::string_view name) {
  ByteReader reader = kOwnFormat.open_sealed(content, name);
  OwnFile file;
  file.width = reader.read<std::int32_t>();
  if (!is_own_width(file.width)) reader.fail("its width is not a multiple of 64 up to 2048");
  file.divisor = reader.read<std::int32_t>();
  if (file.divisor < 1) reader.fail("its divisor is not positive");
  file.output_bias = reader.read<std::int32_t>();
  const std::size_t width = file.width;
  file.output_weights = read_weights(reader, 2 * width);
  for (const int weight : file.output_weights) {
    if (std::abs(weight) > kMaxOutputWeight) reader.fail("an output weight is beyond 127");
  }
  file.input_biases = read_weights(reader, width);
  file.input_weights = read_weights(reader, own::kInputCount * width);
  reader.expect_end();
  return file;
}

std::string to_bytes(const OwnFile& file) {
  std::string bytes = kOwnFormat.header();
  for (const std::int32_t number : {file.width, file.divisor, file.output_bias}) {
    append_item(bytes, number);
  }
  append_weights(bytes, file.output_weights);
  append_weights(bytes, file.input_biases);
  append_weights(bytes, file.input_weights);
  seal(bytes);
  return bytes;
}

OwnFile read_own_file(const std::filesystem::path& path) {
  return parse_own_file(read_file(path, kMaxNetworkBytes), path.string());
}

}  // namespace yomikiri
