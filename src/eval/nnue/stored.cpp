#include "eval/nnue/stored.h"

#include <fmt/core.h>

#include <bit>
#include <utility>

#include "base/text.h"
#include "yomikiri/error.h"

namespace yomikiri::nnue {
namespace {

static_assert(std::endian::native == std::endian::little, "nn.bin is read as it lies");

constexpr std::uint32_t kVersion = 0x7AF32F16;
constexpr std::size_t kHeaderBytes = 12;  // Version, hash, length of the description
constexpr std::string_view kDigits = "0123456789";

// What people take for a network, by its first bytes.
constexpr std::array<std::pair<std::string_view, std::string_view>, 4> kOtherFiles = {{
    {"7z\xBC\xAF", "it is a 7z archive, to be unpacked"},
    {"PK\x03\x04", "it is a zip archive, to be unpacked"},
    {"\x20\x2F\xF3\x7A", "it is a network for chess or another variant of Stockfish"},
    {"version https://git-lfs", "it is a Git LFS pointer to one"},
}};

std::string_view name_other_file(std::string_view content) {
  for (const auto& [start, kind] : kOtherFiles) {
    if (content.starts_with(start)) return kind;
  }
  return "it starts with the wrong version number";
}

std::optional<int> leading_number(std::string_view text) {
  return parse_number<int>(text.substr(0, text.find_first_not_of(kDigits)));
}

}  // namespace

std::vector<std::array<int, 2>> Header::numbers_around(std::string_view arrow) const {
  std::vector<std::array<int, 2>> pairs;
  for (auto at = description.find(arrow); at != description.npos && pairs.size() < 8;
       at = description.find(arrow, at + 1)) {
    const std::string_view before = description.substr(0, at);
    const auto left = parse_number<int>(before.substr(before.find_last_not_of(kDigits) + 1));
    const auto right = leading_number(description.substr(at + arrow.size()));
    if (left && right) pairs.push_back({*left, *right});
  }
  return pairs;
}

std::optional<int> Header::number_after(std::string_view key) const {
  if (!says(key)) return std::nullopt;
  return leading_number(description.substr(description.find(key) + key.size()));
}

std::string Header::name_features(int inputs) const {
  constexpr std::string_view kKey = "Features=";
  if (!says(kKey)) return fmt::format("unnamed, with {} inputs", inputs);
  const std::string_view rest = description.substr(description.find(kKey) + kKey.size());
  return fmt::format("{}, with {} inputs", quote(rest.substr(0, rest.find('['))), inputs);
}

Header parse_header(std::string_view content) {
  if (content.empty()) throw InputError("it is empty");
  if (content.size() < sizeof kVersion || word_at(content.data()) != kVersion) {
    throw InputError(fmt::format("it is not an nn.bin file ({})", name_other_file(content)));
  }
  if (content.size() < kHeaderBytes || content.size() - kHeaderBytes < word_at(&content[8])) {
    throw InputError("it is truncated inside its header");
  }
  const std::string_view description = content.substr(kHeaderBytes, word_at(&content[8]));
  return {word_at(&content[4]), description, content.substr(kHeaderBytes + description.size())};
}

}  // namespace yomikiri::nnue
