#include "kifu/csa/server_result.h"

#include <fmt/core.h>

#include <algorithm>
#include <utility>

#include "shogi/text/japanese.h"

namespace yomikiri::kifu {
namespace {

// Empty if the word is unknown.
std::string_view cause_in_japanese(std::string_view word) {
  constexpr std::pair<std::string_view, std::string_view> kCauses[] = {
      {"toryo", "投了"},        {"resign", "投了"},         {"time_up", "時間切れ"},
      {"kachi", "入玉宣言"},    {"jishogi", "入玉宣言"},    {"try", "トライ"},
      {"illegal_move", "反則"}, {"illegal_action", "反則"}, {"illegal_kachi", "反則"},
      {"uchifuzume", "反則"},   {"oute_kaihimore", "反則"}, {"oute_sennichite", "反則"},
      {"outori", "反則"},       {"sennichite", "千日手"},   {"max_moves", "最大手数"},
      {"chudan", "中断"},       {"abnormal", "接続切れ"},   {"disconnect", "接続切れ"}};
  std::string plain = to_lower(word);
  std::ranges::replace(plain, ' ', '_');
  for (const auto& [name, japanese] : kCauses) {
    if (name == plain) return japanese;
  }
  return {};
}

}  // namespace

bool ServerResult::read_verdict(std::string_view word, int line) {
  if (word == "SENTE_WIN" || word == "GOTE_WIN") {
    winner_ = word[0] == 'S' ? kBlack : kWhite;
  } else if (word == "DRAW") {
    drawn_ = true;
  } else if (!cause_in_japanese(word).empty()) {
    cause_ = cause_in_japanese(word);
  } else if (word != "WIN" && word != "LOSE" && word != "CENSORED") {  // Said to one player
    return false;
  }
  line_ = line;
  return true;
}

void ServerResult::read_summary(std::string_view comment, int line) {
  Scanner scanner(comment);
  if (!scanner.take("summary:")) return;
  cause_ = cause_in_japanese(scanner.rest().substr(0, scanner.rest().find(':')));
  drawn_ = comment.ends_with(" draw");
  if (comment.ends_with(" win")) winner_ = kWhite;
  if (comment.ends_with(" lose")) winner_ = kBlack;
  line_ = line;
}

void ServerResult::apply(Builder& builder) const {
  if (line_ == 0) return;
  builder.at_line(line_);
  const Ending plain = parse_japanese_ending(cause_);
  if (winner_) {
    builder.state_result(fmt::format("{}{}{}の勝ち", cause_, cause_.empty() ? "" : "により",
                                     japanese::side_name(*winner_)));
  } else if (drawn_ || is_draw(plain)) {
    builder.state_result(is_draw(plain)                  ? cause_
                         : plain == Ending::kDeclaration ? "持将棋"
                                                         : "引き分け");
  } else if (plain == Ending::kFoulLoss && builder.last().ending == Ending::kDeclaration) {
    // The server rejects a false declaration as an illegal move.
    builder.state_result(summary_words(plain, builder.board().side(), false));
  } else if (!cause_.empty() && !builder.ended()) {
    // Whether a server records the move that it rejects is up to it, so nobody can be blamed.
    const bool is_unclear = plain == Ending::kFoulLoss && !builder.last().foul;
    if (is_unclear) builder.warn("the game ended in a foul, but the record does not say whose");
    builder.state_result(is_unclear ? "反則の判定" : cause_);
  }
}

}  // namespace yomikiri::kifu
