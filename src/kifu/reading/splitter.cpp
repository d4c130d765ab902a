#include "kifu/reading/splitter.h"

#include <fmt/core.h>

#include <utility>

#include "kifu/csa/csa.h"
#include "kifu/jkf/jkf.h"
#include "kifu/kif/kif.h"
#include "kifu/psn/psn.h"
#include "kifu/reading/messages.h"
#include "kifu/scanner.h"
#include "kifu/size_limits.h"
#include "kifu/usi_text.h"
#include "yomikiri/error.h"

namespace yomikiri::kifu {
namespace {

// PSN comes before CSA, whose "P-76FU" is much like its "P-76".
const Syntax* syntax_of(std::string_view line) {
  for (const Syntax* syntax : {&kJkfSyntax, &kPsnSyntax, &kCsaSyntax, &kKifSyntax, &kUsiSyntax}) {
    if (syntax->recognises(line)) return syntax;
  }
  return nullptr;
}

}  // namespace

// The first line that only one format could have decides.
Splitter::Splitter(ByteSource bytes, std::string source)
    : lines_(std::move(bytes), std::move(source), kMaxGameBytes) {
  constexpr int kMaxTitleLines = 20'000;
  bool blank = true;
  for (int tried = 0; tried < kMaxTitleLines;) {
    const std::optional<std::string_view> line = take_next_line();
    if (!line) break;
    blank &= line->empty();
    if (line->empty() || line->starts_with('\'') || line->starts_with('*')) continue;
    ++tried;
    const Syntax* syntax = syntax_of(*line);
    if (syntax == nullptr) continue;
    syntax_ = syntax;
    // An address that holds a position may also be the title of a record.
    if (syntax == &kUsiSyntax && contains(*line, "://")) continue;
    note(syntax->role_of(*line));
    return;
  }
  if (syntax_ != nullptr) return;
  throw InputError(fmt::format("{}: {}", lines_.name(),
                               blank                        ? "the file is empty"
                               : looks_garbled(piece_.text) ? kGarbled
                                                            : "this is no game record in KIF, KI2, "
                                                              "CSA, JKF, PSN or USI form"));
}

std::optional<std::string_view> Splitter::take_next_line() {
  const std::optional<std::string_view> line = lines_.next();
  if (!line) return std::nullopt;
  last_line_ = {piece_.text.size(), lines_.line_number()};
  if (piece_.text.size() > kMaxGameBytes) {
    throw InputError(fmt::format("{}, line {}: the game is larger than the limit of {} bytes",
                                 source(), piece_.first_line, group_digits(kMaxGameBytes)));
  }
  piece_.text.append(*line).push_back('\n');
  return trimmed_line(*line);
}

bool Splitter::ends_piece(LineRole role) const {
  switch (role) {
    case LineRole::kOpening:
      return has_moves_;
    case LineRole::kPosition:
    case LineRole::kWholeGame:
      return has_moves_ || has_turn_;
    case LineRole::kFirstMove:
      return has_moves_ && cut_;
    case LineRole::kMoves:
      return has_ended_ && cut_;
    default:
      return false;
  }
}

void Splitter::note(LineRole role) {
  const bool has_game = has_moves_ || has_turn_;
  if (role == LineRole::kHeader || role == LineRole::kOpening) {
    if (has_game && !cut_) cut_ = last_line_;
  } else if (role == LineRole::kSeparator) {
    if (has_game) cut_ = {piece_.text.size(), last_line_.line + 1};
    has_moves_ = has_ended_ = has_game;
  } else if (role == LineRole::kTurn) {
    has_turn_ = true;
  } else if (role != LineRole::kNeutral && role != LineRole::kPosition) {
    has_moves_ = true;
    has_ended_ = role == LineRole::kEnding;
    cut_.reset();
  }
}

// After a line of moves, more of them and neutral lines change nothing, and can be taken in one go.
void Splitter::take_further_moves() {
  piece_.text += lines_.take_while([role_of = syntax_->role_of](std::string_view line) {
    if (line.empty() || line.front() == ' ' || line.back() == ' ') return false;
    const LineRole role = role_of(line);
    return role == LineRole::kMoves || role == LineRole::kNeutral;
  });
}

GameText Splitter::next() {
  done_ = true;  // Unless another game is found
  while (const std::optional<std::string_view> line = take_next_line()) {
    const LineRole role = line->empty() ? LineRole::kNeutral : syntax_->role_of(*line);
    if (!ends_piece(role)) {
      note(role);
      if (role == LineRole::kMoves) take_further_moves();
      continue;
    }
    const Cut cut = std::exchange(cut_, std::nullopt).value_or(last_line_);
    GameText game = std::exchange(piece_, {piece_.text.substr(cut.offset), cut.line});
    game.text.resize(cut.offset);
    done_ = has_turn_ = has_moves_ = has_ended_ = false;
    note(role);
    return game;
  }
  return std::move(piece_);
}

}  // namespace yomikiri::kifu
