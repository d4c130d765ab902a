#include "base/line_reader.h"

#include <gtest/gtest.h>

#include "base/table.h"
#include "base/text.h"

namespace yomikiri {
namespace {

// The lines, whatever the places at which the blocks end.
TEST(LineReader, AgreesWithDecodingTheWholeText) {
  std::string text;
  for (int i = 0; i < 60; ++i) text += "only ASCII at first\r\n";
  for (int i = 0; i < 60; ++i)
    text += std::string(i % 7, 'x') + "先手：表計算" + (i % 2 ? "\r" : "\r\n\n");
  std::string lost;
  std::string utf16 = "\xFF\xFE";
  for (const char c : std::string_view("a\r\nb")) utf16 += {c, '\0'};
  for (const auto& [bytes, decoded] :
       {std::pair(text, text), {to_cp932(text, lost), text}, {utf16, "a\r\nb"}}) {
    for (std::size_t size = 40; size < 80; ++size) {
      const auto source = [rest = std::string_view(bytes), size]() mutable {
        const std::string_view block = rest.substr(0, size);
        rest.remove_prefix(block.size());
        return block;
      };
      LineReader reader(source, "a", 100);
      for (const std::string_view line : split_lines(decoded))
        ASSERT_EQ(reader.next(), line) << size;
      EXPECT_FALSE(reader.next());
      EXPECT_FALSE(reader.has_replaced());
    }
  }
}

TEST(Table, ReadsWhatSpreadsheetsSave) {
  const auto shown = [](std::string_view bytes) {
    std::string text;
    for (const TableRow& row : parse_table(bytes)) {
      text += std::to_string(row.line);
      for (const std::string& cell : row.cells) text += "|" + cell;
      text += ' ';
    }
    return text;
  };
  EXPECT_EQ(shown("\uFEFFa, b ,,\r\n\r\n# c\r\n,,\r\n\"d,\"\"\ne\",f\r\ng"),
            "1|a|b 5|d,\"\ne|f 7|g ");
  EXPECT_EQ(shown("sep=;\na;1,5\n---;---\nb;2"), "2|a|1,5 4|b|2 ");
  EXPECT_EQ(shown("a, b\t\"c\" d\t\"e"), "1|a, b|\"c\" d|\"e ");
}

TEST(LineReader, TakesARunOfPlainLinesAsItWouldOneByOne) {
  const std::string text = "a\r\nbb\nlonger than a word\nstop\nc\né\n" + std::string(40, 'x');
  LineReader reader(bytes_in(text), "text", 100);
  EXPECT_EQ(reader.next(), "a");
  const auto goes_on = [](std::string_view line) { return line != "stop"; };
  EXPECT_EQ(reader.take_while(goes_on), "bb\nlonger than a word\n");
  EXPECT_EQ(reader.line_number(), 3);
  EXPECT_EQ(reader.next(), "stop");
  EXPECT_EQ(reader.take_while(goes_on), "c\n");
  EXPECT_EQ(reader.next(), "é");
}

}  // namespace
}  // namespace yomikiri
