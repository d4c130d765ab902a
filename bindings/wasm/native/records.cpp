#include <algorithm>

#include "bridge.h"

namespace yomikiri::wasm {
namespace {

Json move_json(const RecordMove& move) {
  Json json = Json::object();
  if (!move.move.empty()) json["move"] = move.move;
  if (!move.ending.empty()) json["ending"] = move.ending;
  if (move.milliseconds) json["ms"] = *move.milliseconds;
  if (!move.comment.empty()) json["comment"] = move.comment;
  if (!move.bookmark.empty()) json["bookmark"] = move.bookmark;
  if (move.is_foul) json["isFoul"] = true;
  for (const auto& line : move.variations) json["variations"].push_back(array_of(line, move_json));
  return json;
}

RecordMove move_from(const Json& json) {
  RecordMove move;
  move.move = json.value("move", "");
  move.ending = json.value("ending", "");
  if (json.contains("ms")) move.milliseconds = number_in(json, "ms", 0, kMaxSafeInteger);
  move.comment = json.value("comment", "");
  move.bookmark = json.value("bookmark", "");
  move.is_foul = json.value("isFoul", false);
  if (!json.contains("variations")) return move;
  for (const Json& line : json["variations"]) {
    std::vector<RecordMove>& moves = move.variations.emplace_back();
    for (const Json& each : line) moves.push_back(move_from(each));
  }
  return move;
}

void warn(std::string_view text) { send_progress(text); }

Json read(const Call& call) {
  GameReader reader = GameReader::of_bytes(std::move(call.files[0]), warn);
  Json games = Json::array();
  while (const std::optional<ParsedGame> game = reader.next())
    games.push_back(record_json(game->record()));
  return games;
}

Json write(const Call& call) {
  const ParsedGame game(record_from(call.arguments.at("record")));
  send_bytes(write_games({&game, 1}, call.arguments.at("format").get<std::string>(), warn));
  return {};
}

}  // namespace

Json record_json(const GameRecord& game) {
  return {{"startSfen", game.position.start_sfen()},
          {"line", array_of(game.line, move_json)},
          {"black", game.black},
          {"white", game.white},
          {"outcome", kOutcomeNames.at(static_cast<int>(game.outcome))},
          {"headers", game.headers},
          {"comment", game.comment}};
}

GameRecord record_from(const Json& json) {
  GameRecord game;
  game.position = Position(json.at("startSfen").get<std::string>());
  for (const Json& move : json.at("line")) game.play(move_from(move));
  game.black = json.value("black", "");
  game.white = json.value("white", "");
  const std::string outcome = json.value("outcome", "ongoing");
  const auto index =
      std::find(kOutcomeNames.begin(), kOutcomeNames.end(), outcome) - kOutcomeNames.begin();
  if (index == std::ssize(kOutcomeNames)) throw InputError("there is no outcome '" + outcome + "'");
  game.outcome = static_cast<Position::Outcome>(index);
  game.headers = json.value("headers", game.headers);
  game.comment = json.value("comment", "");
  return game;
}

void add_records(Methods& methods) { methods.insert({{"readGames", read}, {"writeGame", write}}); }

}  // namespace yomikiri::wasm
