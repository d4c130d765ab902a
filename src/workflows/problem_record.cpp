#include "workflows/problem_record.h"

#include <fmt/core.h>

#include "kifu/notation.h"
#include "shogi/moves/movegen.h"
#include "shogi/text/japanese.h"

namespace yomikiri::workflows {
namespace {

using kifu::Ending;

// Where a move may follow.
struct Place {
  int node;
  Board board;
};

// The new node comes after `parent`, as a variation if something does already.
int add_node(kifu::Record& record, int parent, Move move, Ending ending) {
  const int index = static_cast<int>(record.nodes.size());
  int* link = &record.nodes[parent].next;
  while (*link != kifu::kNoNode) link = &record.nodes[*link].alternative;
  *link = index;
  kifu::Node& node = record.nodes.emplace_back();
  node.move = move;
  node.ending = ending;
  return index;
}

// Returns the places before each of `moves`, and after the last.
std::vector<Place> add_line(kifu::Record& record, const Place& start, std::span<const Move> moves) {
  std::vector<Place> places{start};
  for (const Move move : moves) {
    const int node = add_node(record, places.back().node, move, Ending::kNone);
    places.push_back({node, places.back().board.after(move)});
  }
  return places;
}

std::vector<Place> add_mate(kifu::Record& record, const Place& start, std::span<const Move> moves) {
  std::vector<Place> places = add_line(record, start, moves);
  const auto& [node, board] = places.back();
  if (MoveList(board).empty()) {
    add_node(record, node, Move{}, Ending::kMate);
  } else {
    record.nodes[node].add_comment("合駒は無駄合いで、詰み");
  }
  return places;
}

std::string leftover_note(Hand hand) {
  return hand.empty() ? "" : "　駒余り " + japanese::hand_text(hand);
}

// `places` start before the move at `first_ply`.
void add_variations(kifu::Record& record, const std::vector<Place>& places, int first_ply,
                    const std::vector<mate::Variation>& variations) {
  for (const mate::Variation& variation : variations) {
    const std::vector<Place> own =
        add_mate(record, places[variation.ply - first_ply], variation.moves);
    record.nodes[own[1].node].add_comment(
        fmt::format("変化 {}手{}", variation.length(), leftover_note(variation.left_in_hand)));
    add_variations(record, own, variation.ply, variation.variations);
  }
}

std::string verdict_note(const mate::Study& study) {
  const std::optional<bool> sound = study.is_sound();
  std::string note = !sound ? "時間内に判定できず" : *sound ? "完全作" : "不完全作";
  for (const std::string_view flaw : study.flaws()) {
    note += flaw == "cook" ? "　余詰" : flaw == "no-mate" ? "　不詰" : "";
  }
  return study.answer ? note + leftover_note(study.answer->left_in_hand) : note;
}

void add_study(kifu::Record& record, const Place& start, const mate::Study& study) {
  constexpr auto kKinds =
      std::to_array<std::string_view>({"", "余詰", "迂回手順", "手順前後", "非限定", "最終手余詰"});
  record.nodes[0].add_comment(verdict_note(study));
  for (const mate::Futility futility : study.conventions) {
    record.nodes[0].add_comment(futility == mate::Futility::kAll
                                    ? "ただ取られる移動合を無駄合いとする解釈による"
                                    : "王手駒以外で取る合駒を無駄合いとする解釈による");
  }
  for (const Square square : study.unneeded_pieces) {
    record.nodes[0].add_comment("飾り駒 " + japanese::square_name(square));
  }
  for (const auto& [check, defence] : study.refutations) {
    if (!defence) continue;
    const int last = add_line(record, start, std::array{check, defence}).back().node;
    add_node(record, last, Move{}, Ending::kNoMate);
  }
  if (!study.answer) return;
  const std::vector<Place> places = add_mate(record, start, study.answer->moves);
  add_variations(record, places, 1, study.variations.variations);
  for (const mate::Alternative& other : study.alternatives) {
    if (other.kind == mate::Alternative::kUnsettled) continue;
    const int first = add_mate(record, places[other.ply - 1], other.moves)[1].node;
    record.nodes[first].add_comment(fmt::format("{} {}手{}", kKinds[other.kind], other.length(),
                                                other.shortest ? "" : "（最短かは未確定）"));
  }
}

}  // namespace

std::optional<kifu::Record> problem_record(const SolvedProblem& solved) {
  if (!solved.problem.setup) return std::nullopt;
  kifu::Record record;
  record.start = *solved.problem.setup;
  record.headers = solved.problem.headers;
  const Place start{0, record.start.board};
  if (solved.brinkmate && solved.brinkmate->result == mate::Brinkmate::kFound) {
    const Place end = add_line(record, start, solved.brinkmate->moves).back();
    const std::string threat =
        kifu::ki2_line_text(mate::after_passing(end.board), solved.brinkmate->threat, kNoSquare);
    record.nodes[end.node].add_comment("必至　次に" + threat);
    return record;
  }
  if (!solved.solution) return std::nullopt;
  const mate::Study& study = solved.solution->study;
  if (!study.answer && !study.has_no_mate) return std::nullopt;
  add_study(record, start, study);
  return record;
}

}  // namespace yomikiri::workflows
