#include "kifu/format.h"

#include "base/text.h"

namespace yomikiri::kifu {

std::optional<Format> format_named(std::string_view name) {
  const std::string wanted = to_lower(trim(name));
  for (std::size_t i = 0; i < kFormatNames.size(); ++i) {
    if (kFormatNames[i] == wanted) return static_cast<Format>(i);
  }
  return std::nullopt;
}

std::optional<Format> format_of_extension(const std::filesystem::path& path) {
  const std::string extension = path.extension().string();
  return extension.empty() ? std::nullopt : format_named(extension.substr(1));
}

}  // namespace yomikiri::kifu
