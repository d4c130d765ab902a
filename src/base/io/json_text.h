#pragma once

#include <nlohmann/json.hpp>
#include <string>

namespace yomikiri {

// On one line. Bytes that are not UTF-8, as names and paths may hold, are replaced and not refused.
template <typename Json>
std::string json_text(const Json& json) {
  return json.dump(-1, ' ', false, Json::error_handler_t::replace);
}

}  // namespace yomikiri
