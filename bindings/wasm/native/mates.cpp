#include "bridge.h"
#include "yomikiri/mate.h"

namespace yomikiri::wasm {
namespace {

constexpr std::array kMateVerdicts = {"mate", "nomate", "timeout"};

MateOptions mate_options(const Call& call) {
  constexpr std::int64_t kDefaultMilliseconds = 5000;
  MateOptions options;
  options.seconds = static_cast<double>(
                        number_in(call.arguments, "ms", 1, kMaxSafeInteger, kDefaultMilliseconds)) /
                    1000;
  options.nodes = number_in(call.arguments, "nodes", 0, kMaxSafeInteger);
  options.shorten = call.arguments.value("shorten", true);
  options.fill_hand = call.arguments.value("fillHand", false);
  options.for_composer = call.arguments.value("composer", false);
  options.hash_mib = call.session.options.hash_mib;
  options.is_stopped = is_stopped;
  return options;
}

Json hand_json(const std::map<Position::PieceType, int>& hand) {
  Json json = Json::object();
  for (const auto& [type, count] : hand)
    json[std::string(1, "PLNSBRG"[static_cast<int>(type)])] = count;
  return json;
}

Json variation_json(const MateVariation& variation) {
  return {{"ply", variation.ply},
          {"moves", variation.moves},
          {"length", variation.length},
          {"leftInHand", hand_json(variation.left_in_hand)},
          {"variations", array_of(variation.variations, variation_json)}};
}

Json alternative_json(const MateAlternative& other) {
  return {
      {"ply", other.ply}, {"moves", other.moves}, {"length", other.length}, {"kind", other.kind}};
}

Json mate_json(const MateResult& result) {
  const auto square = [](Position::Square at) {
    return std::string{static_cast<char>('0' + at.file), static_cast<char>('a' + at.rank - 1)};
  };
  const auto refutation = [](const MateRefutation& each) -> Json {
    return {{"check", each.check}, {"defence", each.defence}};
  };
  return {{"verdict", kMateVerdicts.at(static_cast<int>(result.verdict))},
          {"moves", result.moves},
          {"shortest", result.shortest},
          {"nodes", result.nodes},
          {"composerMoves", or_null(result.composer_moves)},
          {"composerSettled", result.composer_settled},
          {"leftInHand", hand_json(result.left_in_hand)},
          {"variations", array_of(result.variations, variation_json)},
          {"cooks", array_of(result.cooks, alternative_json)},
          {"alternatives", array_of(result.alternatives, alternative_json)},
          {"sound", or_null(result.sound)},
          {"flaws", result.flaws},
          {"conventions", result.conventions},
          {"unneededPieces", array_of(result.unneeded_pieces, square)},
          {"refutations", array_of(result.refutations, refutation)}};
}

Json solve(const Call& call) { return mate_json(solve_mate(call.position(), mate_options(call))); }

Json find_threat(const Call& call) {
  return mate_json(find_mate_threat(call.position(), mate_options(call)));
}

Json defend(const Call& call) {
  const MateDefence defence = defend_mate(call.position(), mate_options(call));
  return {{"verdict", kMateVerdicts.at(static_cast<int>(defence.verdict))},
          {"moves", defence.moves},
          {"settled", defence.settled},
          {"nodes", defence.nodes}};
}

Json check_solution(const Call& call) {
  constexpr std::array kVerdicts = {"right", "wrong", "timeout"};
  const SolutionVerdict found =
      check_mate_solution(call.position(), call.arguments.at("moves"), mate_options(call));
  return {{"verdict", kVerdicts.at(static_cast<int>(found.verdict))},
          {"ply", found.ply},
          {"fault", found.fault},
          {"better", found.better}};
}

Json brinkmate(const Call& call) {
  constexpr std::array kVerdicts = {"brinkmate", "none", "timeout"};
  const auto plies = static_cast<int>(number_in(call.arguments, "plies", 1, 99));
  const BrinkmateResult found = solve_brinkmate(call.position(), plies, mate_options(call));
  return {{"verdict", kVerdicts.at(static_cast<int>(found.verdict))},
          {"moves", found.moves},
          {"threat", found.threat},
          {"shortest", found.shortest},
          {"hasMate", found.has_mate},
          {"nodes", found.nodes}};
}

}  // namespace

void add_mates(Methods& methods) {
  methods.insert({{"solveMate", solve},
                  {"findMateThreat", find_threat},
                  {"defendMate", defend},
                  {"checkMateSolution", check_solution},
                  {"solveBrinkmate", brinkmate}});
}

}  // namespace yomikiri::wasm
