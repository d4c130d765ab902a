#include "base/io/file_guard.h"

#include <fmt/core.h>

#include <algorithm>

#include "base/io/files.h"
#include "base/text.h"
#include "yomikiri/error.h"

namespace yomikiri {
namespace {

namespace fs = std::filesystem;

// Any other, such as .txt or .bin, promises nothing.
constexpr auto kPromisingExtensions = std::to_array<std::string_view>(
    {".kif",  ".kifu",  ".ki2", ".ki2u", ".csa",  ".jkf", ".usi",   ".psn", ".db",   ".shard",
     ".hcpe", ".hcpe3", ".psv", ".net",  ".onnx", ".svg", ".png",   ".jpg", ".jpeg", ".gif",
     ".pdf",  ".html",  ".htm", ".json", ".csv",  ".gz",  ".jsonl", ".zip", ".7z",   ".xlsx"});

}  // namespace

void FileGuard::add_input(const fs::path& path) {
  const auto file = path == "-" ? os::identity_of(STDIN_FILENO) : os::identity_of(path);
  if (file) inputs_.emplace(*file, path);
}

void FileGuard::check_output(const fs::path& path) const {
  if (const auto file = os::identity_of(path); file && inputs_.contains(*file)) {
    const fs::path& input = inputs_.at(*file);
    throw InputError(fmt::format("'{}' is an input{}, and is never written; choose another name",
                                 path.string(),
                                 input == path ? "" : fmt::format(" (as '{}')", input.string())));
  }
}

void FileGuard::add_output(const fs::path& path) {
  check_output(path);
  const fs::path target = link_target(path);
  std::error_code unknown;
  if (path.empty() || is_stream(path)) return;
  const fs::path place = fs::weakly_canonical(fs::absolute(target), unknown);
  if (!outputs_.insert(unknown ? target : place).second) {
    throw InputError(
        fmt::format("'{}' is needed for another output; choose another name", path.string()));
  }
}

// An empty one is what a shell has just made, perhaps in a folder that is read.
void FileGuard::check_standard_output() const {
  const auto file = os::identity_of(STDOUT_FILENO);
  std::error_code unknown;
  if (!file || !inputs_.contains(*file) || fs::is_empty(inputs_.at(*file), unknown)) return;
  throw InputError(
      fmt::format("standard output goes to '{}', which is an input", inputs_.at(*file).string()));
}

void check_extension(const fs::path& path, std::string_view content,
                     std::span<const std::string_view> extensions) {
  for (const fs::path& name : {path, link_target(path)}) {
    const std::string extension = to_lower(name.extension().string());
    if (std::ranges::count(kPromisingExtensions, extension) > 0 &&
        std::ranges::count(extensions, extension) == 0) {
      throw InputError(fmt::format(
          "'{}' would hold {}, which is not what {} means; choose another name{}{}", name.string(),
          content, extension, extensions.empty() ? "" : ", such as one that ends in ",
          extensions.empty() ? "" : extensions.front()));
    }
  }
}

}  // namespace yomikiri
