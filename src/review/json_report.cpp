#include <cmath>
#include <nlohmann/json.hpp>

#include "review/reports.h"
#include "shogi/text/names.h"

namespace yomikiri::review {
namespace {

using Json = nlohmann::ordered_json;

double rounded(double chance) { return std::round(chance * 1e4) / 1e4; }

void add_position(Json& json, const Review& review, int position) {
  const int score = review.black_score(position);
  if (search::is_mate(score)) {
    json["score_mate"] = search::mate_plies(score);
  } else {
    json["score_cp"] = search::to_centipawns(score);
  }
  json["black_chance"] = rounded(review.positions[position].black_chance);
}

Json move_json(const Review& review, int ply) {
  const std::vector<Move>& line = review.positions[ply - 1].line;
  Json json = {{"ply", ply},
               {"move", to_usi(review.move(ply))},
               {"best", line.empty() ? Json() : Json(to_usi(line.front()))},
               {"loss", rounded(review.verdict(ply).loss)},
               {"judgement", names_of(review.verdict(ply).judgement).english},
               {"text", review.move_text(ply)}};
  add_position(json, review, ply);
  json["pv"] = usi_words(line);
  json["pv_text"] = review.line_words(ply - 1);
  return json;
}

Json player_json(const Review& review, Color color) {
  const PlayerSummary summary = review.summary(color);
  Json json = {{"name", review.record.player(color)},
               {"moves", summary.moves},
               {"best_moves", summary.best_moves},
               {"mean_loss", rounded(summary.mean_loss)},
               {"turning_points", summary.turning_points}};
  for (std::size_t kind = 0; kind < kJudgementNames.size(); ++kind) {
    json["judgements"][std::string(kJudgementNames[kind].english)] = summary.judged[kind];
  }
  return json;
}

}  // namespace

nlohmann::ordered_json review_json(const Review& review) {
  Json json = {{"file", review.file},
               {"game", review.game_in_file},
               {"sfen", to_sfen(review.record.start.board, review.record.start.move_number)},
               {"black", player_json(review, kBlack)},
               {"white", player_json(review, kWhite)}};
  add_position(json["start"], review, 0);
  json["moves"] = Json::array();
  for (int ply = 1; ply <= review.game.plies(); ++ply)
    json["moves"].push_back(move_json(review, ply));
  return json;
}

}  // namespace yomikiri::review
