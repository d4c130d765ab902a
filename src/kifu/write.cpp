#include "kifu/write.h"

#include <fmt/core.h>

#include <algorithm>

#include "base/text.h"
#include "kifu/csa/csa.h"
#include "kifu/encoding.h"
#include "kifu/jkf/jkf.h"
#include "kifu/kif/kif.h"
#include "kifu/usi_text.h"

namespace yomikiri::kifu {
namespace {

// What the format has no place for.
void warn_of_losses(const Record& record, Format format, std::vector<std::string>& warnings) {
  const auto any_node = [&](auto test) {
    return std::any_of(record.nodes.begin(), record.nodes.end(), test);
  };
  const auto warn = [&](std::string_view what) {
    warnings.push_back(fmt::format("{} cannot hold {}", name_of(format), what));
  };
  if (holds_several_games(format) &&
      any_node([](const Node& node) { return node.alternative != kNoNode; })) {
    warn("variations; only the main line is written");
  }
  if (format != Format::kCsa && format != Format::kJkf) return;
  if (any_node([](const Node& node) { return !node.bookmark.empty(); })) warn("bookmarks");
  for (const Node& node : record.nodes) {
    const EndingNames& names = names_of(node.ending);
    if (node.ending == Ending::kNone || node.ending == Ending::kFoulWin || !names.csa.empty()) {
      continue;
    }
    warn(fmt::format("the ending {}; it is written as {}",
                     node.ending == Ending::kOther ? quote(node.closing_words) : names.japanese,
                     csa_ending(node.ending, kBlack)));
    return;
  }
}

}  // namespace

Written write_record(const Record& record, Format format) {
  Written written;
  warn_of_losses(record, format, written.warnings);
  if (format == Format::kCsa) {
    written.bytes = write_csa(record);
  } else if (format == Format::kJkf) {
    written.bytes = write_jkf(record);
  } else if (format == Format::kUsi) {
    written.bytes = write_usi(record);
  } else {
    written.bytes = write_kif(record, format, written.warnings);
  }
  if (format == Format::kKif || format == Format::kKi2) {
    std::string lost;
    written.bytes = encode_cp932(written.bytes, lost);
    if (!lost.empty()) {
      written.warnings.push_back(fmt::format(
          "CP932 cannot hold the characters {}, which are written as '?'; {}u keeps them",
          quote(lost), name_of(format)));
    }
  }
  return written;
}

Written write_records(std::span<const Record> records, Format format) {
  Written all;
  for (const Record& record : records) {
    const Written one = write_record(record, format);
    if (format == Format::kCsa && !all.bytes.empty()) all.bytes += "/\n";
    all.bytes += one.bytes;
    all.warnings.insert(all.warnings.end(), one.warnings.begin(), one.warnings.end());
  }
  return all;
}

}  // namespace yomikiri::kifu
