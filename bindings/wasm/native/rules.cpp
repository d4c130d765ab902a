#include "bridge.h"
#include "yomikiri/perft.h"

namespace yomikiri::wasm {
namespace {

Json describe(const Call& call) {
  const Position position = call.position();
  return {{"sfen", position.sfen()},
          {"startSfen", position.start_sfen()},
          {"moves", position.moves()},
          {"sideToMove", position.black_to_move() ? "black" : "white"},
          {"inCheck", position.in_check()},
          {"legalMoves", position.legal_moves()},
          {"outcome", kOutcomeNames.at(static_cast<int>(position.outcome()))},
          {"endReason", position.end_reason()},
          {"canDeclare", position.can_declare()}};
}

Json named_line(const Call& call) {
  Position position = call.position();
  return array_of(call.arguments.at("moves"), [&](const Json& text) {
    const std::string move = position.parse_move(text.get<std::string>()).usi();
    Json named = {{"usi", move}, {"ja", position.japanese(move)}, {"en", position.western(move)}};
    position.play(move);
    named["sfen"] = position.sfen();
    return named;
  });
}

Json list_handicaps(const Call&) {
  return array_of(Position::handicaps(), [](const auto& handicap) -> Json {
    return {{"name", handicap.name}, {"ja", handicap.japanese}, {"sfen", handicap.sfen}};
  });
}

Json perft(const Call& call) {
  const auto depth = static_cast<int>(number_in(call.arguments, "depth", 1, 30));
  const PerftCounts counts = count_sequences(call.position(), depth, {.hash_mib = 16});
  return {{"nodes", counts.nodes},
          {"captures", counts.captures},
          {"promotions", counts.promotions},
          {"checks", counts.checks},
          {"checkmates", counts.checkmates}};
}

}  // namespace

void add_rules(Methods& methods) {
  methods.insert({{"describe", describe},
                  {"line", named_line},
                  {"handicaps", list_handicaps},
                  {"perft", perft}});
}

}  // namespace yomikiri::wasm
