#include "kifu/record_files.h"

#include <algorithm>
#include <array>

#include "base/text.h"

namespace yomikiri::kifu {
namespace {

namespace fs = std::filesystem;

// Links to folders are not followed, as they may lead in a circle.
void add_files_under(const RecordFile& folder, const WarningSink& warn, const fs::path& left_out,
                     std::vector<RecordFile>& files) {
  std::error_code error;
  std::vector<fs::directory_entry> entries(fs::directory_iterator(folder.path, error), {});
  if (error) files.push_back({folder.path, folder.name, false});  // Reading it will say why.
  std::sort(entries.begin(), entries.end());
  for (const fs::directory_entry& entry : entries) {
    const RecordFile file{entry.path(), folder.name / entry.path().filename(), true};
    if (file.path.filename().string().starts_with('.') || file.path.extension() == ".html")
      continue;
    if (entry.is_directory(error) && !entry.is_symlink(error)) {
      if (!fs::equivalent(file.path, left_out, error)) add_files_under(file, warn, left_out, files);
    } else if (entry.is_regular_file(error)) {
      files.push_back(file);
    } else {
      warn(file.path.string() + " is not an ordinary file, and is left out");
    }
  }
}

}  // namespace

bool RecordFile::may_be_other_file() const {
  constexpr std::array<std::string_view, 5> kAlsoRead = {".psn", ".bod", ".psv", ".hcpe", ".shard"};
  return is_in_folder && !format_of_extension(path) &&
         std::ranges::count(kAlsoRead, to_lower(path.extension().string())) == 0;
}

std::vector<RecordFile> list_record_files(const std::vector<std::string>& paths,
                                          const WarningSink& warn, const fs::path& left_out) {
  std::vector<RecordFile> files;
  for (const fs::path path : paths) {
    if (std::error_code error; fs::is_directory(path, error)) {
      add_files_under({path, {}}, warn, left_out, files);
    } else {
      files.push_back({path, path == "-" ? "stdin" : path.filename()});
    }
  }
  return files;
}

}  // namespace yomikiri::kifu
