// A call from JavaScript is a name, JSON arguments and perhaps files; its answer is JSON.
// src/types.ts describes both.
#pragma once

#include <array>
#include <map>
#include <memory>
#include <nlohmann/json.hpp>
#include <optional>
#include <string>

#include "yomikiri/records.h"
#include "yomikiri/search.h"

namespace yomikiri::wasm {

using Json = nlohmann::json;
using Files = std::array<std::string, 3>;  // A record, or a network and its companions

// What an engine keeps between calls.
struct Session {
  Files network;
  PlayerOptions options;  // With views of those
  std::unique_ptr<Player> player;
};

struct Call {
  const Json& arguments;
  Files& files;
  Session& session;

  Position position() const { return Position(arguments.at("position").get<std::string>()); }
};

using Methods = std::map<std::string, Json (*)(const Call&)>;

void add_rules(Methods& methods);
void add_records(Methods& methods);
void add_player(Methods& methods);
void add_mates(Methods& methods);
void add_review(Methods& methods);

// To the caller, before the answer.
void send_progress(const Json& progress);
void send_bytes(std::string_view bytes);

bool is_stopped();

template <typename Value>
Json or_null(const std::optional<Value>& value) {
  return value ? Json(*value) : Json();
}

template <typename Items, typename Convert>
Json array_of(const Items& items, Convert convert) {
  Json array = Json::array();
  for (const auto& item : items) array.push_back(convert(item));
  return array;
}

// Throws InputError unless the field is absent or a number in the range.
std::int64_t number_in(const Json& object, const char* name, std::int64_t lowest,
                       std::int64_t highest, std::int64_t absent = 0);

inline constexpr std::array kOutcomeNames = {"ongoing", "black-wins", "white-wins", "draw"};
inline constexpr std::int64_t kMaxSafeInteger = (std::int64_t{1} << 53) - 1;

Json record_json(const GameRecord& game);
GameRecord record_from(const Json& json);
SearchLimits limits_from(const Json& json);

}  // namespace yomikiri::wasm
