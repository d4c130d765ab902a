// To save a played game:
//
//   Record record = record_of(game, Ending::kResign, milliseconds);
//   record.add_player(kBlack, name);
//   write_file(path, write_record(record, Format::kKif).bytes);
#pragma once

#include <span>
#include <string>
#include <vector>

#include "kifu/format.h"
#include "kifu/record.h"

namespace yomikiri::kifu {

struct Written {
  std::string bytes;
  std::vector<std::string> warnings;  // What the format or its encoding could not hold
};

Written write_record(const Record& record, Format format);

constexpr bool holds_several_games(Format format) {
  return format == Format::kCsa || format == Format::kUsi;
}

// For a file of many games, which is their bytes one after another. Any but the first needs a
// format that holds several.
Written write_next_record(const Record& record, Format format, bool is_first);

// More than one game needs a format that holds several.
Written write_records(std::span<const Record> records, Format format);

}  // namespace yomikiri::kifu
