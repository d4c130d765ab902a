// JSON parsed into one flat array that points into the text. It is many times as fast as building
// a tree, and it knows the line of each value, which messages about a record need.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace yomikiri::kifu {

// The members of an array or an object follow it on the tape.
class JsonValue {
 public:
  class Iterator {
   public:
    explicit Iterator(const JsonValue* value) : value_(value) {}
    const JsonValue& operator*() const { return *value_; }
    void operator++() { value_ += value_->extent_; }
    bool operator==(const Iterator&) const = default;

   private:
    const JsonValue* value_;
  };

  // The first value is the document. Throws InputError, naming `source` and the line.
  static std::vector<JsonValue> parse(std::string_view text, std::string_view source,
                                      int max_depth);

  bool is_object() const { return *text_ == '{'; }
  bool is_array() const { return *text_ == '['; }
  bool is_string() const { return *text_ == '"'; }
  bool is_true() const { return *text_ == 't'; }
  bool is_null() const { return *text_ == 'n'; }
  int line() const { return line_; }

  Iterator begin() const { return Iterator(this + 1); }
  Iterator end() const { return Iterator(this + extent_); }

  // As they are written, without the quotes.
  std::string_view raw_key() const { return {text_ - key_distance_, key_length_}; }
  std::string_view raw() const;

  // Null if there is no such member, or if it is null.
  const JsonValue* find(std::string_view key) const;

  std::optional<int> integer() const;

 private:
  friend class JsonParser;

  const char* text_;
  std::uint32_t length_;
  std::uint32_t key_distance_;
  std::uint32_t key_length_;
  std::uint32_t extent_;  // In values, with this one
  int line_;
};

std::string json_unescape(std::string_view raw);
std::string json_quote(std::string_view text);

}  // namespace yomikiri::kifu
