#include "shogi/text/pasted.h"

#include <algorithm>
#include <charconv>

#include "base/encoding.h"
#include "base/text.h"

namespace yomikiri {
namespace {

std::string percent_decoded(std::string_view text) {
  std::string decoded;
  for (std::size_t at = 0; at < text.size(); ++at) {
    unsigned char byte = text[at];
    if (byte == '%' && at + 2 < text.size()) {
      unsigned char value = 0;
      if (std::from_chars(&text[at + 1], &text[at + 2] + 1, value, 16).ptr == &text[at + 2] + 1) {
        byte = value;
        at += 2;
      }
    }
    decoded += static_cast<char>(byte);
  }
  return decoded;
}

// In a query '+' is a space, but in a board and after a move it promotes.
void turn_pluses_into_spaces(std::string& text) {
  std::size_t at = text.rfind('/');
  if (at == text.npos) {
    at = 0;
  } else {
    for (int squares = 0; ++at < text.size() && squares < 9;) {
      if (text[at] != '+') squares += text[at] >= '1' && text[at] <= '9' ? text[at] - '0' : 1;
    }
  }
  for (; at < text.size(); ++at) {
    const bool promotes = at + 1 == text.size() || text[at + 1] == '+' || text[at + 1] == ' ';
    if (text[at] == '+' && !promotes) text[at] = ' ';
  }
  for (const std::string_view word : {"position+", "sfen+"}) {
    if (const std::size_t found = text.find(word); found != text.npos) {
      text[found + word.size() - 1] = ' ';
    }
  }
}

bool names_side_to_move(std::string text) {
  std::ranges::replace_if(
      text, [](char c) { return c == '_' || c == '+'; }, ' ');
  return text.find(" b ") != text.npos || text.find(" w ") != text.npos;
}

// The position ends the path or is a parameter's value. Empty if there is none.
std::string position_in_address(std::string address) {
  std::ranges::replace_if(
      address, [](char c) { return c == '?' || c == '#'; }, '&');
  std::string position;
  std::string moves;
  for (const std::string_view part : split(address, '&')) {
    std::string value = percent_decoded(part.substr(part.find('=') + 1));
    if (part.starts_with("moves=")) {
      std::ranges::replace(value, '.', ' ');
      moves = " moves " + value;
    } else if (std::ranges::count(value, '/') >= 8 && names_side_to_move(value)) {
      while (std::ranges::count(value, '/') > 8) value.erase(0, value.find('/') + 1);
      position = value;
    } else if (const std::size_t start = value.find("startpos"); start != value.npos) {
      position = value.substr(start);
    }
  }
  return position.empty() ? "" : position + moves;
}

}  // namespace

std::string plain_position_text(std::string_view pasted) {
  std::string text = to_half_width(without_byte_order_mark(trim(pasted)));
  constexpr std::size_t kLongestAddress = 1 << 16;
  if (text.size() <= kLongestAddress && text.find_first_of("=%:") != text.npos) {
    const bool is_address = text.find("://") != text.npos || text.find("sfen=") != text.npos;
    const std::string position = is_address ? position_in_address(text) : percent_decoded(text);
    if (!position.empty()) text = position;
  }
  for (char& c : text) {
    if (c == '_' || c == ',' || c == '"' || c == '\'' || c == '`') c = ' ';
  }
  const auto has = [&](std::string_view part) { return text.find(part) != text.npos; };
  if (has("+b+") || has("+w+") || has("startpos+")) turn_pluses_into_spaces(text);
  text = trim(text);
  for (const std::string_view label : {"sfen:", "sfen ", "局面:"}) {
    if (to_lower(text.substr(0, label.size())) == label) text.replace(0, label.size(), "sfen ");
  }
  return text;
}

}  // namespace yomikiri
