#include "kifu/write.h"

#include <fmt/core.h>

#include <algorithm>

#include "base/encoding.h"
#include "base/text.h"
#include "kifu/csa/csa.h"
#include "kifu/jkf/jkf.h"
#include "kifu/kif/kif.h"
#include "kifu/usi_text.h"

namespace yomikiri::kifu {
namespace {

constexpr std::size_t kMaxWriteWarnings = 5;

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
  if ((format == Format::kCsa || format == Format::kJkf) &&
      any_node([](const Node& node) { return !node.bookmark.empty(); })) {
    warn("bookmarks");
  }
}

constexpr bool is_ki2(Format format) { return format == Format::kKi2 || format == Format::kKi2u; }

// Whether ShogiHome and Kifu for JS both open a file with this ending.
bool can_be_written(Ending ending, Format format) {
  if (ending == Ending::kNone || format == Format::kUsi) return true;
  if (format == Format::kCsa || format == Format::kJkf) return !csa_ending(ending, kBlack).empty();
  switch (ending) {
    case Ending::kDeclaration:
    case Ending::kWinByDefault:
    case Ending::kLossByDefault:
      return !is_ki2(format);
    case Ending::kTry:
    case Ending::kDraw:
    case Ending::kMaxMoves:
    case Ending::kTakeBack:
    case Ending::kError:
    case Ending::kOther:
      return false;
    default:
      return true;
  }
}

// An ending that can be written, and that has the same winner.
Ending stand_in_for(const Node& node, Color side, Format format) {
  switch (verdict_of(node.ending, node.closing_words, side)) {
    case Verdict::kMoverLoses:
      return Ending::kResign;
    case Verdict::kMoverWins:
      return format == Format::kCsa || format == Format::kJkf ? Ending::kDeclaration
                                                              : Ending::kFoulWin;
    default:
      return is_draw(node.ending) ? Ending::kImpasse : Ending::kInterrupt;
  }
}

// KI2 has no comments after the ending, so the note also marks where those of the ending begin.
bool needs_ending_note(const Node& node, Format format) {
  return !can_be_written(node.ending, format) ||
         (is_ki2(format) && node.ending != Ending::kNone && !node.comment.empty());
}

// The true ending goes into a comment, from which our readers restore it.
Record with_stand_ins(Record record, Format format, std::vector<std::string>& warnings) {
  std::vector<std::pair<int, Color>> waiting = {{record.nodes[0].next, record.start.board.side()}};
  while (!waiting.empty()) {
    const auto [index, side] = waiting.back();
    waiting.pop_back();
    if (index == kNoNode) continue;
    Node& node = record.nodes[index];
    waiting.insert(waiting.end(), {{node.alternative, side}, {node.next, ~side}});
    if (!needs_ending_note(node, format)) continue;
    node.comment.insert(0, ending_note(node.ending, node.closing_words));
    if (can_be_written(node.ending, format)) continue;
    const Ending stand_in = stand_in_for(node, side, format);
    if (names_of(stand_in).verdict != Verdict::kNobodyWins && warnings.size() < kMaxWriteWarnings) {
      warnings.push_back(fmt::format(
          "{} cannot hold the ending {}; it is written in a comment, and as {}, which has the "
          "same winner",
          name_of(format), quote(ending_words(node.ending, node.closing_words)),
          names_of(stand_in).japanese));
    }
    node.ending = stand_in;
  }
  return record;
}

std::string record_text(const Record& record, Format format, bool is_first,
                        std::vector<std::string>& warnings) {
  if (format == Format::kCsa) return write_csa(record, is_first);
  if (format == Format::kJkf) return write_jkf(record);
  return format == Format::kUsi ? write_usi(record) : write_kif(record, format, warnings);
}

}  // namespace

Written write_record(const Record& record, Format format) {
  return write_next_record(record, format, true);
}

Written write_next_record(const Record& record, Format format, bool is_first) {
  Written written;
  warn_of_losses(record, format, written.warnings);
  std::optional<Record> fitted;
  if (std::ranges::any_of(record.nodes,
                          [&](const Node& node) { return needs_ending_note(node, format); })) {
    fitted = with_stand_ins(record, format, written.warnings);
  }
  written.bytes = record_text(fitted ? *fitted : record, format, is_first, written.warnings);
  if (format == Format::kKif || format == Format::kKi2) {
    std::string lost;
    written.bytes = to_cp932(written.bytes, lost);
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
    const Written one = write_next_record(record, format, all.bytes.empty());
    all.bytes += one.bytes;
    all.warnings.insert(all.warnings.end(), one.warnings.begin(), one.warnings.end());
  }
  return all;
}

}  // namespace yomikiri::kifu
