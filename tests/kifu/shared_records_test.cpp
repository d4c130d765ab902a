#include <gtest/gtest.h>
#include <iconv.h>

#include <map>

#include "base/encoding.h"
#include "base/io/files.h"
#include "base/text.h"
#include "kifu/records.h"
#include "support/files.h"

namespace yomikiri::test {
namespace {

using kifu::Ending;
using kifu::Format;
using kifu::Record;

std::vector<std::vector<std::string>> expected_rows() {
  auto rows = read_tsv(shared_data("kifu/expected.tsv"), true);
  EXPECT_FALSE(rows.empty());
  return rows;
}

std::string shared_bytes(const std::string& name) {
  return read_file(shared_data("kifu/" + name), 1 << 20);
}

TEST(SharedRecords, ReadAsExpected) {
  REQUIRE_SHARED_DATA("kifu/expected.tsv");
  const std::map<std::string, Ending> endings = {{"none", Ending::kNone},
                                                 {"resign", Ending::kResign},
                                                 {"mate", Ending::kMate},
                                                 {"interrupt", Ending::kInterrupt},
                                                 {"timeout", Ending::kTimeout},
                                                 {"repetitionDraw", Ending::kRepetition},
                                                 {"enteringOfKing", Ending::kDeclaration},
                                                 {"foulWin", Ending::kFoulWin},
                                                 {"foulLose", Ending::kFoulLoss},
                                                 {"other:封じ手", Ending::kSealedMove},
                                                 {"other:Time-up", Ending::kTimeout},
                                                 {"other:61手詰", Ending::kMate}};
  for (const auto& row : expected_rows()) {
    SCOPED_TRACE(row[0]);
    const kifu::Reading reading = kifu::read_records(shared_bytes(row[0]), row[0]);
    ASSERT_EQ(reading.games.size(), 1U);
    const Record& record = reading.games[0];
    Board board = record.start.board;
    int moves = 0;
    bool foul = false;
    for (const int index : record.main_line()) {
      if (!record.nodes[index].move) continue;
      board.play(record.nodes[index].move);
      foul |= record.nodes[index].foul;
      ++moves;
    }
    EXPECT_EQ(to_sfen(record.start.board), row[1]);
    EXPECT_EQ(std::to_string(moves), row[2]);
    EXPECT_EQ(to_sfen(board, moves + 1), row[3]);
    // The table is as tsshogi reads the files, and it gives a closing foul no ending.
    EXPECT_EQ(record.ending(), foul ? Ending::kFoulWin : endings.at(row[4]));
    EXPECT_EQ(foul, row[5].find("is illegal") != std::string::npos);
    const bool composed = row[1].starts_with("7pk/7p1/7p1");
    EXPECT_EQ(reading.warnings.size(), foul || composed ? 1U : 0U)
        << testing::PrintToString(reading.warnings);
  }
}

// All that a node says, in the order of play, for formats that keep whole seconds.
std::string notes_text(const Record& record, bool with_times) {
  std::string text;
  for (const int index : record.main_line()) {
    const kifu::Node& node = record.nodes[index];
    text += node.comment + "|";
    if (with_times && node.milliseconds) text += std::to_string(*node.milliseconds / 1000);
  }
  return text;
}

TEST(SharedRecords, SurviveEveryFormat) {
  REQUIRE_SHARED_DATA("kifu/expected.tsv");
  for (const auto& row : expected_rows()) {
    const Record record = read_one(shared_bytes(row[0]));
    for (const Format format : kAllFormats) {
      SCOPED_TRACE(row[0] + " as " + std::string(name_of(format)));
      const kifu::Written written = write_record(record, format);
      const Record back = read_one(written.bytes);
      EXPECT_EQ(back.start.board, record.start.board);
      EXPECT_EQ(write_record(back, Format::kUsi).bytes, write_record(record, Format::kUsi).bytes);
      if (format == Format::kUsi) continue;
      const bool is_ki2 = format == Format::kKi2 || format == Format::kKi2u;
      EXPECT_EQ(notes_text(back, !is_ki2), notes_text(record, !is_ki2));
      EXPECT_EQ(back.winner(), record.winner());
      EXPECT_EQ(back.headers.size(), record.headers.size());
      for (const Color color : kColors) EXPECT_EQ(back.player(color), record.player(color));
      if (format != Format::kCsa) {
        EXPECT_EQ(back.headers, record.headers);
      }
      // Whatever is lost is said.
      const bool is_stood_in_for = is_ki2 && record.ending() == Ending::kDeclaration;
      EXPECT_EQ(tree_text(back) == tree_text(record), written.warnings.empty() || is_stood_in_for);
    }
  }
}

std::string recode(std::string text, const char* encoding) {
  iconv_t handle = iconv_open(encoding, "UTF-8");
  std::string out(text.size() * 4 + 8, '\0');
  char* source = text.data();
  char* target = out.data();
  std::size_t left = text.size();
  std::size_t room = out.size();
  EXPECT_NE(iconv(handle, &source, &left, &target, &room), static_cast<std::size_t>(-1));
  iconv_close(handle);
  out.resize(out.size() - room);
  return out;
}

TEST(SharedRecords, ReadTheSameHoweverTheyAreSaved) {
  REQUIRE_SHARED_DATA("kifu/expected.tsv");
  for (const auto& row : expected_rows()) {
    const std::string bytes = shared_bytes(row[0]);
    const Record record = read_one(bytes);
    const std::string text(without_byte_order_mark(to_utf8(bytes)));
    std::map<std::string, std::string> variants = {{"BOM", "\uFEFF" + text}};
    for (const char* encoding :
         {"CP932", "EUC-JP-MS", "UTF-16", "UTF-16LE", "UTF-16BE", "UTF-32"}) {
      variants[encoding] = recode(text, encoding);
    }
    for (const std::string separator : {"\r\n", "\r", "\n\n", " \t\n", "　\n", "\n  "}) {
      for (const std::string_view line : split_lines(text))
        variants[separator].append(line).append(separator);
    }
    variants["title"] = "2024 年の一局 (copy)\n\n" + text;
    for (const auto& [name, variant] : variants) {
      SCOPED_TRACE(row[0] + " with " + testing::PrintToString(name));
      const Record other = read_one(variant);
      EXPECT_EQ(other.start.board, record.start.board);
      EXPECT_TRUE(other.headers == record.headers);
      EXPECT_TRUE(other.nodes == record.nodes);
    }
  }
}

}  // namespace
}  // namespace yomikiri::test
