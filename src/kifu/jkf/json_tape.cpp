#include "kifu/jkf/json_tape.h"

#include <fmt/core.h>

#include <cstring>

#include "base/text.h"
#include "kifu/scanner.h"
#include "yomikiri/error.h"

namespace yomikiri::kifu {
namespace {

std::optional<unsigned> parse_code_unit(std::string_view text) {
  unsigned value = 0;
  if (text.size() < 4) return std::nullopt;
  if (std::from_chars(text.data(), text.data() + 4, value, 16).ptr != text.data() + 4) {
    return std::nullopt;
  }
  return value;
}

void append_utf8(std::string& out, unsigned code) {
  const int extra = code < 0x80 ? 0 : code < 0x800 ? 1 : code < 0x10000 ? 2 : 3;
  out += static_cast<char>(extra == 0 ? code : 0xFF80 >> extra | code >> 6 * extra);
  for (int i = extra - 1; i >= 0; --i) out += static_cast<char>(0x80 | (code >> 6 * i & 0x3F));
}

// After "\u". What text cannot hold becomes U+FFFD.
unsigned scan_code_point(Scanner& scanner) {
  const unsigned first = parse_code_unit(scanner.rest()).value_or(0);
  scanner.skip(4);
  if (first / 0x800 != 0xD800 / 0x800) return first == 0 ? 0xFFFD : first;
  Scanner ahead = scanner;
  const unsigned second = ahead.take("\\u") ? parse_code_unit(ahead.rest()).value_or(0) : 0;
  if (first >= 0xDC00 || second / 0x400 != 0xDC00 / 0x400) return 0xFFFD;
  scanner.skip(6);
  return 0x10000 + (first - 0xD800) * 0x400 + (second - 0xDC00);
}

}  // namespace

class JsonParser {
 public:
  JsonParser(std::string_view text, std::string_view source, int max_depth)
      : at_(text.data()), end_(at_ + text.size()), source_(source), max_depth_(max_depth) {
    tape_.reserve(text.size() / 16);
  }

  std::vector<JsonValue> parse() {
    std::vector<std::size_t> open;
    do {
      if (add_value(!open.empty() && tape_[open.back()].is_object())) {
        if (open.size() == max_depth_) {
          fail(fmt::format("it is nested deeper than the limit of {} levels", max_depth_));
        }
        open.push_back(tape_.size() - 1);
        if (peek() != closer_of(open.back())) continue;
      }
      while (!open.empty() && !take(',')) {
        expect(closer_of(open.back()));
        tape_[open.back()].extent_ = tape_.size() - open.back();
        open.pop_back();
      }
    } while (!open.empty());
    if (peek() != '\0') fail("text follows its end");
    return std::move(tape_);
  }

 private:
  [[noreturn]] void fail(std::string_view cause) const {
    throw InputError(fmt::format("{}, line {}: malformed JSON: {}", source_, line_,
                                 at_ == end_ ? "it stops before its end" : cause));
  }

  char closer_of(std::size_t index) const { return tape_[index].is_object() ? '}' : ']'; }

  // The next character after white space, or zero at the end.
  char peek() {
    while (at_ != end_) {
      const auto c = static_cast<unsigned char>(*at_);
      if (c > ' ' && c < 0x80) return *at_;
      if (c == '\n' || (c == '\r' && (at_ + 1 == end_ || at_[1] != '\n'))) ++line_;
      if (c <= ' ') {
        ++at_;
        while (end_ - at_ >= 4 && std::memcmp(at_, "    ", 4) == 0) at_ += 4;
        continue;
      }
      Scanner scanner({at_, end_});
      if (!scanner.skip_spaces()) return *at_;
      at_ = scanner.rest().data();
    }
    return '\0';
  }

  bool take(char c) {
    if (peek() != c) return false;
    ++at_;
    return true;
  }

  void expect(char c) {
    if (!take(c)) fail(fmt::format("expected '{}'", c));
  }

  void skip_string() {
    for (++at_; at_ != end_ && *at_ != '"'; ++at_) {
      if (*at_ == '\n' || *at_ == '\r') fail("a string runs over the end of its line");
      if (*at_ != '\\') continue;
      ++at_;
      const std::string_view rest(at_, end_);
      if (rest.empty() || (rest[0] == 'u' ? !parse_code_unit(rest.substr(1))
                                          : !contains("\"\\/bfnrt", rest.substr(0, 1)))) {
        fail("a string has an unknown escape");
      }
    }
    if (at_ == end_) fail("");
    ++at_;
  }

  void skip_scalar() {
    Scanner scanner({at_, end_});
    const char* start = at_;
    if (!is_digit(*at_) && scanner.take("true", "false", "null")) {
      at_ = scanner.rest().data();
      return;
    }
    while (at_ != end_ && is_digit(*at_)) ++at_;
    const char* digits_end = at_;
    while (at_ != end_ && (is_digit(*at_) || *at_ == '.' || *at_ == '-' || *at_ == '+' ||
                           *at_ == 'e' || *at_ == 'E')) {
      ++at_;
    }
    if (at_ == start || (at_ != digits_end && !parse_number<double>({start, at_}))) {
      fail("expected a value");
    }
  }

  // Returns whether it opens an array or an object.
  bool add_value(bool has_key) {
    const char* key = nullptr;
    std::size_t key_length = 0;
    if (has_key) {
      if (peek() != '"') fail("expected a key in quotes");
      key = at_ + 1;
      skip_string();
      key_length = at_ - key - 1;
      expect(':');
    }
    const char first = peek();
    if (first == '\0') fail("");
    JsonValue value;
    value.text_ = at_;
    value.key_distance_ = has_key ? at_ - key : 0;
    value.key_length_ = key_length;
    value.extent_ = 1;
    value.line_ = line_;
    const bool opens = first == '{' || first == '[';
    if (opens) {
      ++at_;
    } else if (first == '"') {
      skip_string();
    } else {
      skip_scalar();
    }
    value.length_ = at_ - value.text_;
    tape_.push_back(value);
    return opens;
  }

  const char* at_;
  const char* end_;
  std::string_view source_;
  std::size_t max_depth_;
  int line_ = 1;
  std::vector<JsonValue> tape_;
};

std::vector<JsonValue> JsonValue::parse(std::string_view text, std::string_view source,
                                        int max_depth) {
  return JsonParser(text, source, max_depth).parse();
}

std::string_view JsonValue::raw() const {
  return is_string() ? std::string_view(text_ + 1, length_ - 2) : std::string_view(text_, length_);
}

const JsonValue* JsonValue::find(std::string_view key) const {
  for (const JsonValue& member : *this) {
    if (member.raw_key() == key) return member.is_null() ? nullptr : &member;
  }
  return nullptr;
}

std::optional<int> JsonValue::integer() const { return parse_number<int>({text_, length_}); }

std::string json_unescape(std::string_view raw) {
  std::string text;
  for (Scanner scanner(raw); !scanner.done();) {
    const std::string_view plain = scanner.rest().substr(0, scanner.rest().find('\\'));
    text += plain;
    scanner.skip(plain.size());
    if (scanner.take("\\u")) {
      append_utf8(text, scan_code_point(scanner));
    } else if (scanner.take("\\")) {
      const std::size_t control = std::string_view("bfnrt").find(scanner.rest()[0]);
      text += control == std::string_view::npos ? scanner.rest()[0] : "\b\f\n\r\t"[control];
      scanner.skip(1);
    }
  }
  return text;
}

std::string json_quote(std::string_view text) {
  std::string quoted = "\"";
  for (const char c : text) {
    if (c == '"' || c == '\\') quoted += '\\';
    if (static_cast<unsigned char>(c) >= ' ') {
      quoted += c;
    } else {
      quoted += c == '\n' ? "\\n" : fmt::format("\\u{:04x}", static_cast<int>(c));
    }
  }
  return quoted + '"';
}

}  // namespace yomikiri::kifu
