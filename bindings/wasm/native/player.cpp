#include "bridge.h"
#include "yomikiri/review.h"

namespace yomikiri::wasm {
namespace {

constexpr int kMaxHashMib = 1024;

Json line_json(const SearchLine& line, bool black_to_move) {
  const double chance = winning_chance(line.centipawns);
  return {{"moves", line.moves},
          {"depth", line.depth},
          {"centipawns", line.centipawns},
          {"matePlies", or_null(line.mate_plies)},
          {"blackChance", black_to_move ? chance : 1 - chance}};
}

Json result_json(const SearchResult& result, bool black_to_move) {
  return {
      {"bestMove", result.best_move},
      {"ponderMove", result.ponder_move.empty() ? Json() : Json(result.ponder_move)},
      {"lines", array_of(result.lines,
                         [=](const SearchLine& line) { return line_json(line, black_to_move); })},
      {"nodes", result.nodes},
      {"ms", result.milliseconds},
      {"fromBook", result.from_book}};
}

// The player that there is stays until another has been made.
Json configure(const Call& call) {
  const Json& arguments = call.arguments;
  PlayerOptions options;
  options.hash_mib = number_in(arguments, "hashMib", 1, kMaxHashMib, 32);
  options.move_overhead_ms =
      static_cast<int>(number_in(arguments, "moveOverheadMs", 0, 10'000, 50));
  if (arguments.contains("seed")) options.seed = number_in(arguments, "seed", 0, kMaxSafeInteger);
  options.fv_scale = static_cast<int>(number_in(arguments, "fvScale", 0, 128));
  if (arguments.value("hasNetwork", false) && call.files[0].empty())
    throw InputError("the network is empty");
  const auto view = [&](const Files& files) {
    options.network_bytes = files[0];
    options.progress_bytes = files[1];
    options.eval_options_bytes = files[2];
  };

  Session& session = call.session;
  view(call.files);
  session.player = std::make_unique<Player>(options);
  session.network.swap(call.files);
  view(session.network);
  session.options = options;
  return session.player->network_description();
}

Player& player_of(const Call& call) {
  if (!call.session.player) throw InputError("the engine could not be started with its options");
  return *call.session.player;
}

Json search(const Call& call) {
  const Json& arguments = call.arguments;
  Player& player = player_of(call);
  player.set_skill(static_cast<int>(number_in(arguments, "skill", 0, 20, 20)));
  player.set_lines(static_cast<int>(number_in(arguments, "lines", 1, 600, 1)));
  player.set_opening(arguments.value("opening", "auto"));
  const Position position = call.position();
  const auto json = [&](const SearchResult& result) {
    return result_json(result, position.black_to_move());
  };
  Player::Callback on_iteration;
  if (arguments.value("reports", false)) {
    on_iteration = [&](const SearchResult& result) { send_progress(json(result)); };
  }
  return json(player.search(position, limits_from(arguments.value("limits", Json::object())),
                            on_iteration));
}

Json evaluate(const Call& call) { return player_of(call).evaluate(call.position()); }

Json new_game(const Call& call) {
  player_of(call).new_game();
  return {};
}

Json list_openings(const Call&) {
  return array_of(openings(), [](const Opening& opening) -> Json {
    return {{"id", opening.id},
            {"ja", opening.japanese},
            {"en", opening.english},
            {"rook", opening.is_ranging_rook ? "ranging" : "static"}};
  });
}

}  // namespace

SearchLimits limits_from(const Json& json) {
  constexpr std::int64_t kLongest = std::int64_t{1} << 40;
  SearchLimits limits;
  limits.depth = static_cast<int>(number_in(json, "depth", 0, 120));
  limits.nodes = number_in(json, "nodes", 0, kMaxSafeInteger);
  limits.milliseconds = number_in(json, "ms", 0, kLongest);
  if (json.contains("clock")) {
    const auto time = [&](const char* name, std::int64_t lowest) {
      return number_in(json["clock"], name, lowest, kLongest);
    };
    limits.clock = {time("blackMs", -kLongest), time("whiteMs", -kLongest),
                    time("blackIncrementMs", 0), time("whiteIncrementMs", 0), time("byoyomiMs", 0)};
  }
  limits.moves = json.value("moves", limits.moves);
  limits.is_stopped = is_stopped;
  return limits;
}

void add_player(Methods& methods) {
  methods.insert({{"configure", configure},
                  {"search", search},
                  {"evaluate", evaluate},
                  {"newGame", new_game},
                  {"openings", list_openings}});
}

}  // namespace yomikiri::wasm
