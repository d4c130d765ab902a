#include <gtest/gtest.h>

#include "base/random.h"
#include "base/text.h"
#include "kifu/read.h"
#include "kifu/write.h"
#include "support/random_games.h"

namespace yomikiri::kifu {
namespace {

// All that comes of reading the text: its games, warnings and errors.
std::string reading_of(const std::string& text) {
  std::string said;
  RecordReader reader(std::string_view(text), "game",
                      [&](const std::string& line) { said += line; });
  while (!reader.done()) {
    try {
      said += write_record(reader.next(), Format::kKifu).bytes;
    } catch (const BadGame& error) {
      said += error.what();
    }
  }
  return said;
}

// A space at the end of a line keeps it from the shortcuts of the splitter and of the reader.
TEST(Csa, ShortcutsReadAsTheGeneralPathDoes) {
  Random random(1);
  for (int seed = 0; seed < 200; ++seed) {
    const std::vector<std::int64_t> times = {0, 7000, 42'000, 123'000, 1500};
    std::string text =
        write_record(record_of(test::random_game(seed, 40), Ending::kResign, times), Format::kCsa)
            .bytes;
    text += text;
    constexpr std::string_view kDamage = "+-0159TFURY'%/";
    text[40 + random.below(text.size() - 40)] = kDamage[random.below(kDamage.size())];
    std::string plain;
    std::string spaced;
    for (const std::string_view line : split_lines(text)) {
      plain.append(line).append(seed % 2 == 0 ? "\n" : "\r\n");
      spaced.append(line).append(" \n");
    }
    ASSERT_EQ(reading_of(plain), reading_of(spaced)) << text;
  }
}

}  // namespace
}  // namespace yomikiri::kifu
