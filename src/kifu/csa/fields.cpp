#include "kifu/csa/fields.h"

#include <fmt/core.h>

#include <algorithm>

#include "base/encoding.h"
#include "kifu/scanner.h"

namespace yomikiri::kifu {
namespace {

using CsaValue = std::optional<std::string>;

CsaValue any_text(std::string_view text) { return std::string(text); }

CsaValue whole_number(std::string_view text) {
  return parse_number<unsigned>(text) ? any_text(text) : std::nullopt;
}

// "2008/12/20 09:00:00" from "2008年12月20日(土) 9:00". The time may be missing.
CsaValue date_and_time(std::string_view text) {
  const std::string plain = to_half_width(text);
  Scanner scanner(plain);
  int date[3] = {};
  for (int& part : date) {
    part = scanner.number().value_or(0);
    scanner.take("/", "-", ".", "年", "月", "日");
  }
  if (date[0] < 1000 || date[1] < 1 || date[1] > 12 || date[2] < 1 || date[2] > 31) return {};
  const std::string day = fmt::format("{}/{:02}/{:02}", date[0], date[1], date[2]);
  scanner.skip_spaces();
  if (scanner.take("(")) scanner.skip(scanner.rest().find(')') + 1);
  if (scanner.done()) return day;
  scanner.take(" ", "T");
  int time[3] = {};
  for (int& part : time) {
    part = scanner.number().value_or(0);
    scanner.take(":", "時", "分", "秒");
  }
  if (!scanner.done() || time[0] > 23 || time[1] > 59 || time[2] > 59) return {};
  return fmt::format("{} {:02}:{:02}:{:02}", day, time[0], time[1], time[2]);
}

// "900+0+5": the main time, the byoyomi and the increment, in seconds.
CsaValue three_times(std::string_view text) {
  const auto parts = split(text, '+');
  const auto is_number = [](std::string_view part) { return parse_number<double>(part) >= 0; };
  return parts.size() == 3 && std::ranges::all_of(parts, is_number) ? any_text(text) : std::nullopt;
}

// "04:00+60" from "各4時間(秒読み60秒)" or "240分+60秒".
CsaValue minutes_and_byoyomi(std::string_view text) {
  const std::string plain = to_half_width(text);
  Scanner scanner(plain);
  scanner.take("各");
  const auto amount = [&](const auto&... units) {
    Scanner ahead = scanner;
    const std::optional<int> number = ahead.number();
    if (!number || !ahead.take(units...)) return std::int64_t{0};
    scanner = ahead;
    return std::int64_t{*number};
  };
  const Scanner start = scanner;
  std::int64_t minutes = 60 * amount("時間", ":");
  minutes += amount("分", "+");
  if (scanned_text(start, scanner).empty()) return {};
  while (scanner.take(" ", "+", "(", "、", "切れたら", "秒読み", "切れ負け")) continue;
  std::int64_t byoyomi = 60 * amount("分");
  byoyomi += amount("秒", "");
  while (scanner.take("将棋", ")")) continue;
  if (!scanner.done()) return {};
  return fmt::format("{:02}:{:02}+{:02}", minutes / 60, minutes % 60, byoyomi);
}

struct CsaKey {
  std::string_view csa;
  std::string_view japanese;
  CsaValue (*form)(std::string_view);
};

constexpr CsaKey kCsaKeys[] = {{"EVENT", "棋戦", any_text},
                               {"SITE", "場所", any_text},
                               {"START_TIME", "開始日時", date_and_time},
                               {"END_TIME", "終了日時", date_and_time},
                               {"TIME", "持ち時間", three_times},
                               {"TIME_LIMIT", "持ち時間", minutes_and_byoyomi},
                               {"TIME+", "先手持ち時間", three_times},
                               {"TIME-", "後手持ち時間", three_times},
                               {"OPENING", "戦型", any_text},
                               {"NOTE", "備考", any_text},
                               {"MAX_MOVES", "最大手数", whole_number},
                               {"JISHOGI", "持将棋", whole_number}};

}  // namespace

std::optional<CsaField> csa_field(std::string_view key, std::string_view value) {
  for (const CsaKey& known : kCsaKeys) {
    if (known.japanese != key) continue;
    if (const CsaValue form = known.form(value)) return CsaField{known.csa, *form};
  }
  return std::nullopt;
}

std::string_view header_key_of_csa(std::string_view key) {
  const auto* known = std::ranges::find(kCsaKeys, key, &CsaKey::csa);
  return known == std::end(kCsaKeys) ? key : known->japanese;
}

}  // namespace yomikiri::kifu
