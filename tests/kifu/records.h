#pragma once

#include <string>
#include <string_view>

#include "kifu/read.h"
#include "kifu/write.h"
#include "shogi/text/names.h"
#include "support/errors.h"

namespace yomikiri::test {

inline constexpr kifu::Format kAllFormats[] = {
    kifu::Format::kKif, kifu::Format::kKifu, kifu::Format::kKi2, kifu::Format::kKi2u,
    kifu::Format::kCsa, kifu::Format::kJkf,  kifu::Format::kUsi};

inline kifu::Record read_one(std::string_view text) {
  return kifu::read_records(text, "a").games.at(0);
}

// "7g7f 3c3d (8c8d) resignation", with a '!' after a foul.
inline std::string tree_text(const kifu::Record& record, int first, bool is_variation) {
  std::string text;
  for (int index = first; index != kifu::kNoNode; index = record.nodes[index].next) {
    const kifu::Node& node = record.nodes[index];
    text += index == first ? "" : " ";
    text += node.move ? to_usi(node.move) : std::string(names_of(node.ending).english);
    text += node.foul ? "!" : "";
    if (is_variation && index == first) continue;
    for (int other = node.alternative; other != kifu::kNoNode;
         other = record.nodes[other].alternative) {
      text += " (" + tree_text(record, other, true) + ")";
    }
  }
  return text;
}
inline std::string tree_text(const kifu::Record& record) {
  return tree_text(record, record.nodes[0].next, false);
}

inline std::string moves_in(std::string_view text) { return tree_text(read_one(text)); }

inline testing::AssertionResult is_refused(std::string_view text, std::string_view cause) {
  return refuses([&] { kifu::read_records(text, "a"); }, cause);
}

}  // namespace yomikiri::test
