// What nlohmann/json parses, in a tree whose values know their lines, which messages about a record
// need and the library's own tree does not keep.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "kifu/reading/messages.h"

namespace yomikiri::kifu {

class JsonValue {
 public:
  // `text` starts at the line that `messages` is at, and errors go there.
  static JsonValue parse(std::string_view text, int max_depth, Messages& messages);

  bool is_object() const { return kind_ == kObject; }
  bool is_array() const { return kind_ == kArray; }
  bool is_null() const { return kind_ == kNull; }
  int line() const { return line_; }

  auto begin() const { return members_.begin(); }
  auto end() const { return members_.end(); }

  const std::string& key() const { return key_; }
  const std::string& text() const { return text_; }  // Of a string, a number or a boolean
  std::optional<int> integer() const;

  // Null if there is no such member, or if it is null.
  const JsonValue* find(std::string_view key) const;

 private:
  friend class JsonEvents;
  enum Kind : std::uint8_t { kNull, kScalar, kArray, kObject };

  Kind kind_ = kNull;
  int line_ = 0;
  std::string key_;
  std::string text_;
  std::vector<JsonValue> members_;
};

}  // namespace yomikiri::kifu
