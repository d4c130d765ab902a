#include "mate/composer/study.h"

#include "mate/composer/needed_pieces.h"

namespace yomikiri::mate {
namespace {

// Each part is taken up again in every round, with more effort, until it is settled. So no hard
// question holds up the easy ones, and none is given up while time remains.
class Examiner {
 public:
  Examiner(const Oracle& strict, Budget& budget, const Board& board)
      : budget_(budget), board_(board), finder_(strict.counting(Futility::kAll)) {}

  Study run(const std::function<bool(std::uint64_t)>& other_work) {
    // The rest depends on the answer, which therefore comes first.
    constexpr double kShareOfAnswer = 0.75;
    budget_.run("answer",
                [&] {
                  while (!improve_answer()) answer_effort_ = next_effort(answer_effort_);
                },
                {.share = kShareOfAnswer});

    bool other_is_done = false;
    bool is_done = false;
    for (std::uint64_t effort = kFirstEffort; !is_done && !budget_.is_spent();
         effort = next_effort(effort)) {
      is_done = run_round(effort);
      other_is_done = other_is_done || other_work(effort);
      is_done = is_done && other_is_done;
    }
    return std::move(study_);
  }

 private:
  bool run_round(std::uint64_t effort) {
    if (!study_.answer || (!study_.answer->settled && effort >= answer_effort_)) {
      answer_effort_ = effort;
      budget_.run("answer", [&] { improve_answer(); });
    }
    if (!study_.answer) return false;
    const std::vector<Move>& moves = study_.answer->moves;
    const AlternativeFinder alternatives(finder_.oracle(), board_, moves);
    finder_.begin_round(effort);
    bool is_done = study_.answer->settled;
    const auto take_up = [&](std::string_view stage, const std::function<bool()>& part) {
      bool is_settled = false;
      budget_.run(stage, [&] { is_settled = part(); });
      is_done = is_done && is_settled;
    };
    take_up("conventions", [&] { return find_conventions(effort); });
    take_up("cooks", [&] { return alternatives.classify(study_.alternatives, effort); });
    take_up("variations",
            [&] { return grow_variations(finder_, board_, moves, study_.variations); });
    take_up("cooks", [&] { return alternatives.shorten(study_.alternatives, effort); });
    take_up("unneeded pieces", [&] { return sort_out_pieces(); });
    return is_done;
  }

  bool improve_answer() {
    finder_.begin_round(answer_effort_);
    Line line = finder_.best_line(board_);
    if (!study_.answer || study_.answer->moves != line.moves) {
      study_ = {};
      study_.alternatives = AlternativeFinder(finder_.oracle(), board_, line.moves).candidates();
      for (const Square square : board_.occupied()) {
        if (square != board_.king(~board_.side())) study_.undecided_pieces.push_back(square);
      }
    }
    study_.answer = std::move(line);
    return study_.answer->settled;
  }

  // The first narrower rule under which the mate takes longer.
  bool find_conventions(std::uint64_t effort) {
    Futility wider = Futility::kAll;
    for (const Futility narrower : {Futility::kDrops, Futility::kDropsTakenByChecker}) {
      const Truth holds =
          finder_.oracle().counting(narrower).mates(board_, study_.answer->plies, effort);
      if (holds == Truth::kNo) study_.conventions = {wider};
      if (holds != Truth::kYes) return holds == Truth::kNo;
      wider = narrower;
    }
    return true;
  }

  bool sort_out_pieces() {
    for (const Square square : std::vector(study_.undecided_pieces)) {
      const Truth needed =
          is_needed(finder_, board_, square, study_.answer->moves, study_.alternatives);
      if (needed == Truth::kNo) study_.unneeded_pieces.push_back(square);
      if (needed != Truth::kUnsettled) std::erase(study_.undecided_pieces, square);
    }
    return study_.undecided_pieces.empty();
  }

  Budget& budget_;
  const Board& board_;
  LineFinder finder_;
  std::uint64_t answer_effort_ = kFirstEffort;
  Study study_;
};

bool has_kind(const Study& study, Alternative::Kind kind) {
  return std::ranges::count(study.alternatives, kind, &Alternative::kind) > 0;
}

}  // namespace

std::vector<std::string_view> Study::flaws() const {
  std::vector<std::string_view> found;
  if (has_no_mate) found.emplace_back("no-mate");
  if (!answer || !answer->settled) return found;  // What looks like a flaw may be in a variation.
  if (has_kind(*this, Alternative::kCook)) found.emplace_back("cook");
  if (!answer->left_in_hand.empty()) found.emplace_back("left-in-hand");
  return found;
}

std::optional<bool> Study::is_sound() const {
  if (!flaws().empty()) return false;
  if (!answer || !answer->settled) return std::nullopt;
  const int last = static_cast<int>(answer->moves.size());
  const bool may_be_cooked = std::ranges::any_of(alternatives, [&](const Alternative& other) {
    return other.kind == Alternative::kUnsettled && (other.ply < last || last == 1);
  });
  return may_be_cooked ? std::nullopt : std::optional(true);
}

std::vector<Move> Study::first_moves(Truth mates) const {
  std::vector<Move> moves;
  for (const Alternative& other : alternatives) {
    if (other.ply == 1 && other.mates == mates) moves.push_back(other.moves.front());
  }
  return moves;
}

std::string_view convention_name(Futility futility) {
  return futility == Futility::kAll ? "moved-interposer" : "taken-by-another-piece";
}

Study study_mate(const Oracle& strict, Budget& budget, const Board& board,
                 const std::function<bool(std::uint64_t)>& other_work) {
  return Examiner(strict, budget, board).run(other_work);
}

Study study_no_mate(const Oracle& strict, Budget& budget, const Board& board) {
  Study study;
  study.has_no_mate = true;
  for (const Move check : checks_of(board)) study.refutations.push_back({check});
  budget.run("refutations", [&] {
    for (auto& [check, defence] : study.refutations) defence = strict.ask(board.after(check)).move;
  });
  return study;
}

}  // namespace yomikiri::mate
