#include "cli/mate/reports.h"
#include "kifu/notation.h"
#include "shogi/text/names.h"

namespace yomikiri::cli {
namespace {

Json hand_json(Hand hand) {
  Json json = Json::object();
  for (const PieceType type : kHandTypes) {
    if (hand.has(type)) json[to_usi(make_piece(kBlack, type))] = hand.count(type);
  }
  return json;
}

Json move_or_null(Move move) { return move ? Json(to_usi(move)) : Json(); }

Json squares_json(const std::vector<Square>& squares) {
  Json json = Json::array();
  for (const Square square : squares) json.push_back(to_usi(square));
  return json;
}

Json variations_json(const std::vector<mate::Variation>& variations) {
  Json json = Json::array();
  for (const mate::Variation& variation : variations) {
    json.push_back({{"ply", variation.ply},
                    {"move", to_usi(variation.moves.front())},
                    {"length", variation.length()},
                    {"left_in_hand", hand_json(variation.left_in_hand)},
                    {"moves", usi_words(variation.moves)},
                    {"variations", variations_json(variation.variations)}});
  }
  return json;
}

void add_alternatives(const mate::Study& study, Json& json) {
  json["cooks"] = Json::array();
  json["alternatives"] = Json::array();
  for (const mate::Alternative& other : study.alternatives) {
    Json entry = {
        {"ply", other.ply}, {"move", to_usi(other.moves.front())}, {"kind", to_string(other.kind)}};
    if (other.kind != mate::Alternative::kUnsettled) {
      entry["length"] = other.length();
      entry["shortest"] = other.shortest;
      entry["moves"] = usi_words(other.moves);
    }
    json[other.kind == mate::Alternative::kCook ? "cooks" : "alternatives"].push_back(entry);
  }
}

void add_answer(const Board& board, const mate::Solution& solution, Json& json) {
  const mate::Study& study = solution.study;
  json["composer_moves"] = study.answer ? Json(usi_words(study.answer->moves)) : Json();
  json["composer_text"] =
      study.answer ? Json(kifu::ki2_line_text(board, study.answer->moves, kNoSquare)) : Json();
  json["composer_settled"] = study.answer && study.answer->settled;
  json["left_in_hand"] = hand_json(mate::left_in_hand(board, solution));
  json["conventions"] = Json::array();
  for (const mate::Futility futility : study.conventions) {
    json["conventions"].push_back(mate::convention_name(futility));
  }
  json["other_first_moves"] = usi_words(study.first_moves(mate::Truth::kYes));
  json["undecided_first_moves"] = usi_words(mate::undecided_first_moves(board, solution));
  add_alternatives(study, json);
  json["variations"] = variations_json(study.variations.variations);
  json["variations_complete"] = study.variations.settled && !study.variations.is_cut;
  json["unneeded_pieces"] = squares_json(study.unneeded_pieces);
  json["undecided_pieces"] = squares_json(study.undecided_pieces);
}

void add_solution(const Board& board, const mate::Solution& solution, bool composer, Json& json) {
  json["result"] = to_string(solution.result);
  json["moves"] = usi_words(solution.moves);
  if (solution.result == mate::Solution::kMate) {
    json["shortest"] = solution.shortest;
    json["at_most"] = solution.at_most;
    json["text"] = kifu::ki2_line_text(board, solution.moves, kNoSquare);
    if (composer) add_answer(board, solution, json);
  }
  if (!composer) return;
  const std::optional<bool> sound = solution.study.is_sound();
  json["sound"] = sound ? Json(*sound) : Json();
  json["flaws"] = solution.study.flaws();
  if (solution.result != mate::Solution::kNoMate) return;
  json["refutations"] = Json::array();
  for (const auto& [check, defence] : solution.study.refutations) {
    json["refutations"].push_back({{"check", to_usi(check)}, {"defence", move_or_null(defence)}});
  }
}

void add_brinkmate(const Board& board, const mate::Brinkmate& found, Json& json) {
  json["result"] = to_string(found.result);
  json["moves"] = usi_words(found.moves);
  json["has_mate"] = found.has_mate;
  if (found.result != mate::Brinkmate::kFound) return;
  json["shortest"] = found.shortest;
  json["text"] = kifu::ki2_line_text(board, found.moves, kNoSquare);
  json["threat"] = usi_words(found.threat);
}

void add_judgement(const mate::Judgement& judgement, Json& json) {
  json["verdict"] = to_string(judgement.verdict);
  if (judgement.verdict != mate::Judgement::kWrong) return;
  json["ply"] = judgement.ply;
  json["fault"] = to_string(judgement.fault);
  json["better"] = move_or_null(judgement.better);
}

}  // namespace

Json problem_json(const workflows::SolvedProblem& solved, bool composer) {
  const Setup setup = solved.problem.setup.value_or(Setup{});
  Json json = {{"sfen", to_sfen(setup.board, setup.move_number)}};
  mate::Spent total;
  const auto add_up = [&](const mate::Spent& spent) {
    total = {total.nodes + spent.nodes, total.seconds + spent.seconds};
  };
  if (solved.judgement) {
    add_judgement(*solved.judgement, json);
    add_up(*solved.judgement);
  }
  if (solved.solution) {
    add_solution(setup.board, *solved.solution, composer, json);
    add_up(*solved.solution);
  }
  if (solved.brinkmate) {
    add_brinkmate(setup.board, *solved.brinkmate, json);
    add_up(*solved.brinkmate);
  }
  json["nodes"] = total.nodes;
  json["seconds"] = total.seconds;
  return json;
}

}  // namespace yomikiri::cli
