#include "support.h"
#include "yomikiri/mate.h"
#include "yomikiri/perft.h"

namespace yomikiri::python {
namespace {

py::object python_counts(const PerftCounts& counts) {
  return result("PerftCounts", {{"nodes", counts.nodes},
                                {"captures", counts.captures},
                                {"promotions", counts.promotions},
                                {"checks", counts.checks},
                                {"checkmates", counts.checkmates}});
}

py::object counted(const Position& position, int depth, int threads, std::size_t hash_mib,
                   bool divides) {
  const Position root = position;  // Another thread may play on in the original.
  LongCall call;
  const PerftOptions options{threads, hash_mib, [&](double) { call.throw_if_interrupted(); }};
  if (!divides) {
    PerftCounts total;
    call.run([&] { total = count_sequences(root, depth, options); });
    return python_counts(total);
  }
  std::map<std::string, PerftCounts> branches;
  call.run([&] { branches = count_by_first_move(root, depth, options); });
  py::dict by_move;
  for (const auto& [move, counts] : branches) by_move[py::str(move)] = python_counts(counts);
  return by_move;
}

template <typename Solve>
auto solved(const Position& position, const py::dict& given, Solve solve) {
  const Position root = position;
  LongCall call;
  MateOptions options;
  options.seconds = given["seconds"].cast<double>();
  options.nodes = given["nodes"].cast<std::uint64_t>();
  options.threads = given["threads"].cast<int>();
  options.hash_mib = given["hash_mib"].cast<std::size_t>();
  options.shorten = given["shorten"].cast<bool>();
  options.fill_hand = given["fill_hand"].cast<bool>();
  options.for_composer = given["composer"].cast<bool>();
  options.is_stopped = [&] { return call.is_interrupted(); };
  decltype(solve(root, options)) answer;
  call.run([&] { answer = solve(root, options); });
  return answer;
}

// All three enums of verdicts end with their timeout.
template <typename Verdict>
const char* verdict_name(Verdict verdict, const char* first, const char* second) {
  return std::array{first, second, "timeout"}[static_cast<int>(verdict)];
}

py::dict python_hand(const std::map<Position::PieceType, int>& hand) {
  py::dict counts;
  for (const auto& [type, count] : hand) counts[piece_letters(type)] = count;
  return counts;
}

py::object python_variation(const MateVariation& variation) {
  return result("MateVariation", {{"ply", variation.ply},
                                  {"moves", variation.moves},
                                  {"length", variation.length},
                                  {"left_in_hand", python_hand(variation.left_in_hand)},
                                  {"variations", list_of(variation.variations, python_variation)}});
}

py::object python_alternative(const MateAlternative& other) {
  return result(
      "MateAlternative",
      {{"ply", other.ply}, {"moves", other.moves}, {"length", other.length}, {"kind", other.kind}});
}

py::object python_composition(const MateResult& mate) {
  py::dict refutations;
  for (const auto& [check, defence] : mate.refutations) {
    refutations[py::str(check)] = defence.empty() ? py::object(py::none()) : py::str(defence);
  }
  return result("Composition", {{"moves", mate.composer_moves},
                                {"settled", mate.composer_settled},
                                {"sound", mate.sound},
                                {"flaws", mate.flaws},
                                {"left_in_hand", python_hand(mate.left_in_hand)},
                                {"variations", list_of(mate.variations, python_variation)},
                                {"cooks", list_of(mate.cooks, python_alternative)},
                                {"alternatives", list_of(mate.alternatives, python_alternative)},
                                {"conventions", mate.conventions},
                                {"unneeded_pieces", list_of(mate.unneeded_pieces, square_name)},
                                {"refutations", refutations}});
}

py::object python_mate(const MateResult& mate, bool for_composer) {
  return result("MateResult",
                {{"verdict", verdict_name(mate.verdict, "mate", "nomate")},
                 {"moves", mate.moves},
                 {"shortest", mate.shortest},
                 {"nodes", mate.nodes},
                 {"composition", for_composer ? python_composition(mate) : py::none()}});
}

py::object best_defence(const Position& position, const py::dict& options) {
  const MateDefence defence = solved(position, options, defend_mate);
  return result("MateDefence", {{"verdict", verdict_name(defence.verdict, "mate", "nomate")},
                                {"moves", defence.moves},
                                {"settled", defence.settled},
                                {"nodes", defence.nodes}});
}

py::object judged_solution(const Position& position, const std::vector<std::string>& moves,
                           const py::dict& options) {
  const SolutionVerdict judged =
      solved(position, options, [&](const Position& root, const MateOptions& inner) {
        return check_mate_solution(root, moves, inner);
      });
  return result("SolutionVerdict", {{"verdict", verdict_name(judged.verdict, "right", "wrong")},
                                    {"ply", judged.ply},
                                    {"fault", judged.fault},
                                    {"better", judged.better}});
}

py::object found_brinkmate(const Position& position, int plies, const py::dict& options) {
  const BrinkmateResult found =
      solved(position, options, [&](const Position& root, const MateOptions& inner) {
        return solve_brinkmate(root, plies, inner);
      });
  return result("BrinkmateResult", {{"verdict", verdict_name(found.verdict, "brinkmate", "none")},
                                    {"moves", found.moves},
                                    {"threat", found.threat},
                                    {"shortest", found.shortest},
                                    {"has_mate", found.has_mate},
                                    {"nodes", found.nodes}});
}

}  // namespace

void bind_counts_and_mates(py::module_& module) {
  module.def("perft", [](const Position& position, int depth, int threads, std::size_t hash_mib) {
    return counted(position, depth, threads, hash_mib, false);
  });
  module.def("divide", [](const Position& position, int depth, int threads, std::size_t hash_mib) {
    return counted(position, depth, threads, hash_mib, true);
  });
  module.def("solve_mate", [](const Position& position, const py::dict& options) {
    return python_mate(solved(position, options, solve_mate), options["composer"].cast<bool>());
  });
  module.def("find_mate_threat", [](const Position& position, const py::dict& options) {
    return python_mate(solved(position, options, find_mate_threat), false);
  });
  module.def("defend_mate", best_defence);
  module.def("check_mate_solution", judged_solution);
  module.def("solve_brinkmate", found_brinkmate);
}

}  // namespace yomikiri::python
