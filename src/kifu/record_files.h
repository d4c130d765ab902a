#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "kifu/read.h"

namespace yomikiri::kifu {

struct RecordFile {
  std::filesystem::path path;
  std::filesystem::path name;  // Its path below the folder that was given, or its last part
  bool is_in_folder = false;

  // Whether it was only found in a folder, under a name that promises no games.
  bool may_be_other_file() const;
};

// A folder stands for all that is under it, but for hidden files, pages and the folder `left_out`.
std::vector<RecordFile> list_record_files(const std::vector<std::string>& paths,
                                          const WarningSink& warn,
                                          const std::filesystem::path& left_out = {});

}  // namespace yomikiri::kifu
