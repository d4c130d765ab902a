#include "cli/perft/count_json.h"

namespace yomikiri::cli {

// The digits travel as a binary value, a type that JSON text has no use for.
Json count_json(perft::Count count) {
  const std::string digits = perft::to_string(count);
  return Json::binary(std::vector<std::uint8_t>(digits.begin(), digits.end()));
}

Json counts_json(const perft::Counts& counts, perft::Columns columns, Json object) {
  for (const perft::NamedColumn& column : named_columns(columns)) {
    object[std::string(column.name)] = count_json(counts.*column.member);
  }
  return object;
}

std::string count_json_text(const Json& json) {
  if (json.is_binary()) return {json.get_binary().begin(), json.get_binary().end()};
  if (!json.is_structured()) return json_text(json);
  std::string text;
  for (auto item = json.begin(); item != json.end(); ++item) {
    if (!text.empty()) text += ',';
    if (json.is_object()) text += json_text(Json(item.key())) + ':';
    text += count_json_text(*item);
  }
  return json.is_object() ? '{' + text + '}' : '[' + text + ']';
}

void print_count_json(const Json& document) { fmt::print("{}\n", count_json_text(document)); }

}  // namespace yomikiri::cli
