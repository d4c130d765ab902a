#include "cli/common/record_files.h"

#include "base/io/file_guard.h"
#include "base/io/files.h"
#include "cli/common/messages.h"
#include "kifu/record_files.h"

namespace yomikiri::cli {

Flag game_flag(std::optional<std::int64_t>& game) {
  return {"--game", "N", "Which game of a file that holds several", &game, 1, 2e9};
}

void print_record_warning(const std::string& warning) { print_warnings({warning}); }

std::vector<std::filesystem::path> record_files_of(const std::string& path) {
  std::vector<std::filesystem::path> files;
  for (kifu::RecordFile& file : kifu::list_record_files({path}, [](const std::string&) {})) {
    files.push_back(std::move(file.path));
  }
  return files;
}

void check_record_output(const std::filesystem::path& path) {
  constexpr auto kExtensions = std::to_array<std::string_view>(
      {".kif", ".kifu", ".ki2", ".ki2u", ".csa", ".jkf", ".json", ".usi"});
  check_extension(path, "a game record", kExtensions);
  check_writable(path);
}

}  // namespace yomikiri::cli
