#pragma once

#include <fstream>

#include "support/files.h"

namespace yomikiri::test {

// For the parsers that take a path. Each call replaces the file.
inline std::filesystem::path scratch_file(std::string_view bytes,
                                          const std::string& name = "input") {
  static const TempDir folder;
  std::ofstream(folder / name, std::ios::binary) << bytes;
  return folder / name;
}

}  // namespace yomikiri::test
