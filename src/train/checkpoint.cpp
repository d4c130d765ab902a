#include "train/checkpoint.h"

#include <algorithm>
#include <cmath>

#include "base/io/bytes.h"

namespace yomikiri::train {
namespace {

constexpr BinaryFormat kCheckpointFormat = {"YOMI-CKP", 2, "training checkpoint"};

}  // namespace

std::string to_bytes(const Checkpoint& checkpoint) {
  std::string bytes = kCheckpointFormat.header();
  append_item(bytes, checkpoint.fingerprint);
  append_item(bytes, checkpoint.steps);
  append_item<std::int32_t>(bytes, checkpoint.network.width());
  append_item(bytes, static_cast<std::uint32_t>(checkpoint.losses.size()));
  append_items(bytes, std::span(checkpoint.losses));
  for (const Parameters* part : {&checkpoint.network, &checkpoint.momentum, &checkpoint.variance}) {
    append_items(bytes, part->all());
  }
  seal(bytes);
  return bytes;
}

Checkpoint parse_checkpoint(std::string_view content, std::string_view name) {
  ByteReader reader = kCheckpointFormat.open_sealed(content, name);
  Checkpoint checkpoint;
  checkpoint.fingerprint = reader.read<std::uint64_t>();
  checkpoint.steps = reader.read<std::int64_t>();
  const auto width = reader.read<std::int32_t>();
  if (checkpoint.steps < 0 || !is_native_width(width))
    reader.fail("its steps or its width are impossible");
  for (auto epochs = reader.read<std::uint32_t>(); epochs > 0; --epochs) {
    checkpoint.losses.push_back(reader.read<EpochLoss>());
  }
  for (Parameters* part : {&checkpoint.network, &checkpoint.momentum, &checkpoint.variance}) {
    *part = Parameters(width);
    // Version 1 ends before the weights of attacks and of the policy, which then start at zero.
    const bool whole = kCheckpointFormat.version_of(content) > 1;
    reader.read_into(whole ? part->all() : part->all().first(Parameters::kAttackRow * width));
    if (!std::ranges::all_of(part->all(), [](float value) { return std::isfinite(value); })) {
      reader.fail("a weight is not a number");
    }
  }
  reader.expect_end();
  return checkpoint;
}

}  // namespace yomikiri::train
