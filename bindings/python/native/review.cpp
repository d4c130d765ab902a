#include "yomikiri/review.h"

#include "support.h"

namespace yomikiri::python {
namespace {

py::object python_reviewed_line(const ReviewedLine& line) {
  return result("ReviewedLine", {{"moves", line.moves},
                                 {"centipawns", line.centipawns},
                                 {"mate_plies", line.mate_plies},
                                 {"decided_by", line.decided_by},
                                 {"at_most", line.at_most},
                                 {"black_chance", line.black_chance}});
}

py::object python_reviewed_position(const ReviewedPosition& position) {
  if (!position.is_reviewed) return py::none();
  return result("ReviewedPosition",
                {{"best", python_reviewed_line(position.best)},
                 {"candidates", list_of(position.candidates, python_reviewed_line)},
                 {"black_chance", position.black_chance},
                 {"has_tsume", position.has_tsume}});
}

py::object python_reviewed_move(const ReviewedMove& move) {
  return result("ReviewedMove", {{"move", move.move},
                                 {"judgement", move.judgement},
                                 {"loss", move.loss},
                                 {"best_chance", move.best_chance},
                                 {"played_chance", move.played_chance},
                                 {"threatens_mate", move.threatens_mate},
                                 {"is_unsettled", move.is_unsettled},
                                 {"phase", move.phase}});
}

py::object python_reviewed_side(const ReviewedSide& side) {
  return result("ReviewedSide", {{"moves", side.moves},
                                 {"best_moves", side.best_moves},
                                 {"mean_loss", side.mean_loss},
                                 {"turning_points", side.turning_points}});
}

py::object python_names(const OpeningNames& names, bool in_japanese) {
  const auto said = [&](const BilingualName& name) {
    return in_japanese ? name.japanese : name.english;
  };
  return result("OpeningNames", {{"opening", said(names.opening)},
                                 {"black_strategy", said(names.black_strategy)},
                                 {"white_strategy", said(names.white_strategy)},
                                 {"black_castle", said(names.black_castle)},
                                 {"white_castle", said(names.white_castle)}});
}

// The fields of a yomikiri.Review.
py::dict reviewed(const ParsedGame& game, const py::dict& limits, const py::dict& player,
                  int first_move, int last_move, const py::object& on_progress) {
  LongCall call;
  Warnings warnings;
  ReviewOptions options;
  options.limits = limits_of(limits);
  options.limits.is_stopped = [&] { return call.is_interrupted(); };
  options.player = player_options_of(player);
  options.player.on_notice = warnings.sink();
  options.first_move = first_move;
  options.last_move = last_move;
  if (!on_progress.is_none()) {
    options.on_progress = [&](double share) {
      const py::gil_scoped_acquire gil;
      on_progress(share);
    };
  }
  GameReview review;
  call.run([&] { review = review_game(game.record(), options); });
  warnings.issue();
  py::dict fields;
  fields["positions"] = list_of(review.positions, python_reviewed_position);
  fields["moves"] = list_of(review.moves, python_reviewed_move);
  fields["black"] = python_reviewed_side(review.black);
  fields["white"] = python_reviewed_side(review.white);
  fields["annotated"] = ParsedGame(review.annotated);
  fields["html"] = text_of(review.html);
  fields["network"] = text_of(review.network);
  return fields;
}

}  // namespace

void bind_review(py::module_& module) {
  module.def("review", reviewed);
  module.def("name_opening", [](const Position& position, bool in_japanese) {
    return python_names(name_opening(position), in_japanese);
  });
}

}  // namespace yomikiri::python
