#include "yomikiri/review.h"

#include <chrono>

#include "bridge.h"

namespace yomikiri::wasm {
namespace {

Json text_or_null(const std::string& text) { return text.empty() ? Json() : Json(text); }

Json names_json(const OpeningNames& names) {
  const auto name = [](const BilingualName& each) {
    return each.english.empty() ? Json() : Json{{"en", each.english}, {"ja", each.japanese}};
  };
  return {{"opening", name(names.opening)},
          {"blackStrategy", name(names.black_strategy)},
          {"whiteStrategy", name(names.white_strategy)},
          {"blackCastle", name(names.black_castle)},
          {"whiteCastle", name(names.white_castle)}};
}

Json reviewed_line_json(const ReviewedLine& line) {
  return {{"moves", line.moves},
          {"centipawns", line.centipawns},
          {"matePlies", or_null(line.mate_plies)},
          {"blackChance", line.black_chance},
          {"decidedBy", text_or_null(line.decided_by)},
          {"atMost", line.at_most},
          {"en", line.english},
          {"ja", line.japanese}};
}

Json reviewed_position_json(const ReviewedPosition& position) {
  if (!position.is_reviewed) return {};
  return {{"best", reviewed_line_json(position.best)},
          {"blackChance", position.black_chance},
          {"candidates", array_of(position.candidates, reviewed_line_json)},
          {"hasTsume", or_null(position.has_tsume)}};
}

Json reviewed_move_json(const ReviewedMove& move) {
  if (move.judgement.empty()) return {};
  return {{"move", move.move},
          {"judgement", move.judgement},
          {"loss", move.loss},
          {"bestChance", move.best_chance},
          {"playedChance", move.played_chance},
          {"threatensMate", or_null(move.threatens_mate)},
          {"isUnsettled", move.is_unsettled},
          {"phase", move.phase}};
}

Json side_json(const ReviewedSide& side) {
  return {{"moves", side.moves},
          {"bestMoves", side.best_moves},
          {"meanLoss", side.mean_loss},
          {"turningPoints", side.turning_points}};
}

Json review_json(const GameReview& review) {
  return {{"positions", array_of(review.positions, reviewed_position_json)},
          {"moves", array_of(review.moves, reviewed_move_json)},
          {"black", side_json(review.black)},
          {"white", side_json(review.white)},
          {"names", names_json(review.names)},
          {"network", review.network},
          {"chanceScale", review.chance_scale}};
}

Json review_record(const Call& call) {
  using Clock = std::chrono::steady_clock;
  constexpr auto kReportInterval =
      std::chrono::milliseconds(100);  // A report holds the whole game.
  const Json& arguments = call.arguments;
  ReviewOptions options;
  options.limits = limits_from(arguments.value("limits", Json::object()));
  options.player = call.session.options;
  options.player.lines = static_cast<int>(number_in(arguments, "lines", 1, 600, 1));
  options.first_move = static_cast<int>(number_in(arguments, "firstMove", 0, INT32_MAX));
  options.last_move = static_cast<int>(number_in(arguments, "lastMove", 0, INT32_MAX));
  double done = 0;
  options.on_progress = [&](double share) { done = share; };
  if (arguments.value("reports", false)) {
    options.on_move = [&, due = Clock::now()](const GameReview& so_far, int) mutable {
      if (Clock::now() < due) return true;
      Json progress = review_json(so_far);
      progress["done"] = done;
      send_progress(progress);
      due = Clock::now() + kReportInterval;
      return true;
    };
  }
  const GameReview review = review_game(record_from(arguments.at("record")), options);
  Json json = review_json(review);
  json["annotated"] = record_json(review.annotated);
  json["html"] = review.html;
  json["wasStopped"] = review.was_stopped;
  return json;
}

Json opening_names(const Call& call) { return names_json(name_opening(call.position())); }

}  // namespace

void add_review(Methods& methods) {
  methods.insert({{"review", review_record}, {"nameOpening", opening_names}});
}

}  // namespace yomikiri::wasm
