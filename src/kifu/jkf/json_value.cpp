#include "kifu/jkf/json_value.h"

#include <fmt/core.h>

#include <algorithm>
#include <nlohmann/json.hpp>
#include <sstream>
#include <utility>

#include "base/encoding.h"
#include "base/text.h"
#include "kifu/scanner.h"
#include "kifu/size_limits.h"

namespace yomikiri::kifu {
namespace {

// 0 for the first half of a surrogate pair, 1 for the second, and -1 for anything else.
int surrogate_half(std::string_view text) {
  if (text.size() < 6 || !text.starts_with("\\u") || (text[2] | 0x20) != 'd' || text[3] < '8') {
    return -1;
  }
  return (text[3] | 0x20) >= 'c' ? 1 : 0;
}

void copy_json_string(Scanner& scanner, std::string& strict) {
  while (!scanner.done() && !scanner.take("\"")) {
    const std::string_view rest = scanner.rest();
    const bool is_pair = surrogate_half(rest) == 0 && surrogate_half(rest.substr(6)) == 1;
    if (!is_pair && (surrogate_half(rest) >= 0 || rest.starts_with("\\u0000"))) {
      strict += kReplacementCharacter;
      scanner.skip(6);
    } else if (static_cast<unsigned char>(rest[0]) < ' ' && rest[0] != '\n') {
      strict += fmt::format("\\u{:04x}", static_cast<int>(rest[0]));
      scanner.skip(1);
    } else {
      const std::string_view kept = rest.substr(0, is_pair ? 12 : rest[0] == '\\' ? 2 : 1);
      strict += kept;
      scanner.skip(kept.size());
    }
  }
}

// Mends what editors and browsers write, but the standard forbids: full-width spaces, leading
// zeros, and in strings a raw tab or half an emoji.
std::string strict_json(std::string_view text) {
  std::string strict = " ";
  for (Scanner scanner(text); !scanner.done();) {
    const std::string_view rest = scanner.rest();
    if (scanner.take("\"")) {
      copy_json_string(scanner, strict += '"');
      strict += '"';
    } else if (scanner.skip_spaces()) {
      strict += ' ';
    } else {
      const bool is_leading_zero = rest[0] == '0' && rest.size() > 1 && is_digit(rest[1]) &&
                                   !is_digit(strict.back()) && strict.back() != '.';
      if (!is_leading_zero) strict += rest[0];
      scanner.skip(1);
    }
  }
  return strict;
}

}  // namespace

// Tells how far the parser has read.
class JsonInput : public std::stringbuf {
 public:
  explicit JsonInput(const std::string& text) : std::stringbuf(text), counted_(gptr()) {}

  // Since the last call. The parser looks one character past a number.
  int lines_passed() {
    const char* end = std::max<const char*>(counted_, gptr() - 1);
    return static_cast<int>(std::count(std::exchange(counted_, end), end, '\n'));
  }

 private:
  const char* counted_;
};

class JsonEvents : public nlohmann::json_sax<nlohmann::json> {
 public:
  JsonEvents(JsonInput& input, int max_depth, Messages& messages)
      : input_(input), max_depth_(max_depth), messages_(messages) {}

  JsonValue take_document() { return std::move(top_.members_.front()); }

  bool null() override { return add(JsonValue::kNull); }
  bool boolean(bool value) override { return add(JsonValue::kScalar, value ? "true" : "false"); }
  bool number_integer(number_integer_t value) override { return add_number(value); }
  bool number_unsigned(number_unsigned_t value) override { return add_number(value); }
  bool number_float(number_float_t value, const string_t&) override { return add_number(value); }
  bool string(string_t& value) override { return add(JsonValue::kScalar, value); }
  bool binary(binary_t&) override { return false; }
  bool start_object(std::size_t) override { return add(JsonValue::kObject); }
  bool start_array(std::size_t) override { return add(JsonValue::kArray); }
  bool end_object() override { return close(); }
  bool end_array() override { return close(); }

  bool key(string_t& value) override {
    key_ = value;
    return true;
  }

  bool parse_error(std::size_t, const std::string&,
                   const nlohmann::json::exception& error) override {
    follow_input();
    std::string_view cause = error.what();
    cause = cause.substr(0, cause.find("; last read"));
    if (const std::size_t dash = cause.find(" - "); dash != cause.npos)
      cause.remove_prefix(dash + 3);
    messages_.fail("malformed JSON: " + printable(cause.substr(0, 200)));
  }

 private:
  void follow_input() { messages_.at_line(messages_.line() + input_.lines_passed()); }

  bool add_number(auto value) { return add(JsonValue::kScalar, fmt::format("{}", value)); }

  bool add(JsonValue::Kind kind, std::string text = {}) {
    constexpr int kMaxValues = 4 * kMaxNodes;
    follow_input();
    if (++values_ > kMaxValues) messages_.fail_limit("JSON values", kMaxValues);
    JsonValue& value = open_.back()->members_.emplace_back();
    value.kind_ = kind;
    value.line_ = messages_.line();
    value.key_ = std::exchange(key_, {});
    value.text_ = std::move(text);
    if (kind < JsonValue::kArray) return true;
    if (std::ssize(open_) > max_depth_) messages_.fail_limit("nested JSON values", max_depth_);
    open_.push_back(&value);
    return true;
  }

  bool close() {
    open_.pop_back();
    return true;
  }

  JsonInput& input_;
  int max_depth_;
  Messages& messages_;
  JsonValue top_;
  std::vector<JsonValue*> open_{&top_};
  std::string key_;
  int values_ = 0;
};

JsonValue JsonValue::parse(std::string_view text, int max_depth, Messages& messages) {
  JsonInput input(strict_json(text));
  JsonEvents events(input, max_depth, messages);
  std::istream stream(&input);
  nlohmann::json::sax_parse(stream, &events, nlohmann::json::input_format_t::json, true, true);
  return events.take_document();
}

const JsonValue* JsonValue::find(std::string_view key) const {
  const auto member = std::ranges::find(members_, key, &JsonValue::key_);
  return member == members_.end() || member->is_null() ? nullptr : &*member;
}

std::optional<int> JsonValue::integer() const { return parse_number<int>(text_); }

}  // namespace yomikiri::kifu
