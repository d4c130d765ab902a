// Reads a record in any format and encoding, which are told from the content.
#pragma once

#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

#include "kifu/format.h"
#include "kifu/record.h"

namespace yomikiri::kifu {

struct Reading {
  std::vector<Record> games;  // At least one
  std::vector<std::string> warnings;
};

// Throws InputError. It and the warnings name `source`, the line and the cause.
Reading read_records(std::string_view bytes, std::string_view source);

// "-" is standard input.
Reading read_record_file(const std::filesystem::path& path);

}  // namespace yomikiri::kifu
