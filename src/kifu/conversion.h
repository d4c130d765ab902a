// Converts files of records, a game at a time. A bad game or file among others costs only itself.
#pragma once

#include <cstdint>
#include <filesystem>
#include <functional>
#include <memory>
#include <optional>
#include <vector>

#include "base/io/files.h"
#include "base/progress.h"
#include "kifu/record_files.h"

namespace yomikiri::kifu {

struct Conversion {
  std::vector<RecordFile> inputs;
  Format format = Format::kCsa;
  std::optional<std::int64_t> game;  // Only this one of each file
  WarningSink warn;
  WarningSink report_failure;
  ProgressCallback progress;  // May be empty

  // Gives the games of an input that is no text, and null for one that is. May be empty.
  std::function<std::unique_ptr<RecordReader>(const RecordFile&)> open_binary{};
};

struct Converted {
  std::int64_t games = 0;
  std::int64_t failures = 0;  // Games and files
};

// Into one text. If the format holds one game, there must be one input, and its first is taken.
// Throws InputError if nothing could be read, or if a file fails after a part of it is written.
Converted convert_joined(const Conversion& job, const ContentSink& sink);

// Each input keeps its name, and is split if the format holds one game. No file is replaced: where
// another has the name already, a number is added. Throws InputError if the folder cannot be made.
Converted convert_into_folder(const Conversion& job, const std::filesystem::path& folder);

}  // namespace yomikiri::kifu
