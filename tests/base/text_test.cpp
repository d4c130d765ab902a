#include "base/text.h"

#include <gtest/gtest.h>

namespace yomikiri {
namespace {

using Pieces = std::vector<std::string_view>;

TEST(Text, SplitsAsPeopleType) {
  EXPECT_EQ(split_words(" a\tb　c\u00A0d "), (Pieces{"a", "b", "c", "d"}));
  EXPECT_EQ(split("a,,b", ','), (Pieces{"a", "", "b"}));
  EXPECT_EQ(split_lines("\uFEFFa\r\nb\rc\nd"), (Pieces{"a", "b", "c", "d"}));
}

TEST(Text, UsersTextStaysText) {
  EXPECT_EQ(quote("a\033[2J\n"), "'a?[2J?'");
  EXPECT_EQ(quote(std::string(119, 'x') + "歩兵"), "'" + std::string(119, 'x') + "歩...'");
  EXPECT_EQ(escape_markup("<b>&"), "&lt;b&gt;&amp;");
}

TEST(Text, NumbersAreWholeOrNothing) {
  for (const char* text : {"1.5", "-.5", "2e3", "7.", "", "+1", " 1", "0x10", "1e", "1e999", "-"}) {
    EXPECT_EQ(parse_fraction(text), parse_number<double>(text)) << text;
  }
  EXPECT_EQ(parse_number<int>("010"), 10);
  for (const char* text : {"", "1x", " 1", "99999999999"})
    EXPECT_FALSE(parse_number<int>(text)) << text;
  EXPECT_EQ(group_digits("1234567"), "1,234,567");
}

}  // namespace
}  // namespace yomikiri
