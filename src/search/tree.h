// One thread's alpha-beta search. Its steps are in tree/, as headers that tree.cpp compiles as one
// unit, so that they are inlined into the node function.
#pragma once

#include <array>
#include <optional>
#include <span>

#include "base/os/large_array.h"
#include "eval/evaluator.h"
#include "search/control.h"
#include "search/frame.h"
#include "search/heuristics/improving.h"
#include "search/heuristics/move_picker.h"
#include "search/repetition.h"
#include "search/root_move.h"
#include "search/statistics.h"
#include "search/table.h"

namespace yomikiri::search {

static_assert(kMaxPly < Evaluator::kMaxDepth);

// What the threads of one engine have in common.
struct Shared {
  Settings settings;
  Parameters parameters;
  Table table;
  Control control;
};

class Tree {
 public:
  explicit Tree(Shared& shared);

  void set_evaluator(Evaluator evaluator) { evaluator_ = std::move(evaluator); }
  void forget();

  void begin(const Game& game, Statistics* statistics);  // Which may be null
  void finish();                                         // Reports the last nodes to the control

  // Searches these moves of the root, the first of them first, and updates them. The score means
  // nothing if was_aborted().
  int search_root(std::span<RootMove> moves, int alpha, int beta, int depth, int reduction);

  bool was_aborted() const { return aborted_; }
  std::uint64_t nodes() const { return nodes_; }
  std::uint64_t unreported_nodes() const { return nodes_ - reported_nodes_; }
  int take_best_move_changes() { return std::exchange(best_move_changes_, 0); }
  int root_evaluation();

 private:
  // A score, if a step has decided the node.
  using MaybeScore = std::optional<int>;

  // Moves that were searched and were not the best.
  struct SearchedMoves {
    std::array<Move, 32> moves;
    int size = 0;

    void add(Move move) {
      if (size < static_cast<int>(moves.size())) moves[size++] = move;
    }
    std::span<const Move> all() const { return {moves.data(), static_cast<std::size_t>(size)}; }
  };

  struct Node {
    Frame& frame;
    int alpha;
    int beta;
    int depth;
    bool cut;  // Expected to fail high

    Table::Slot slot{};
    TableEntry entry{};
    int raw_eval = kNoScore;
    int correction = 0;
    int estimate = kNoScore;  // The static evaluation, or the table's score where that is better

    int best_score = -kInfinite;
    Move best_move{};

    bool quiets_spared = false;  // These two are only for statistics
    int limit_met_at = 0;
  };

  // The move in hand.
  struct Candidate {
    Move move;
    PieceType victim;
    bool gives_check;
    int piece_to;
    int depth = 0;      // Of its full search
    int reduction = 0;  // See kOnePly
  };

  // tree/path.h
  Frame& root() { return frames_[Frame::kLookBack]; }
  static Candidate candidate(const Frame& frame, Move move);
  void play(Frame& frame, const Candidate& move);
  void play_null_move(Frame& frame);
  void undo() { evaluator_.pop(); }
  int evaluate(const Frame& frame);
  int draw_score(const Frame& frame) const { return draw_scores_[frame.board.side()]; }
  void extend_pv(int ply, Move move);

  // tree/node.h. With kStats the search also gathers Statistics.
  template <bool kPv, bool kStats>
  int search(Frame& frame, int alpha, int beta, int depth, bool cut);
  template <bool kPv>
  void enter(Frame& frame, int alpha, int beta);
  MaybeScore end_of_game(Frame& frame);
  template <bool kPv>
  void probe_table(Node& node);
  MaybeScore table_cutoff(Node& node);
  MaybeScore mate_in_one(Node& node);
  void set_static_eval(Node& node);
  template <bool kStats>
  void set_improving(Frame& frame);
  void reconsider_reduction(Node& node);
  MaybeScore razor(Node& node);
  template <bool kStats>
  MaybeScore reverse_futility(Node& node);
  template <bool kStats>
  MaybeScore null_move(Node& node);
  template <bool kStats>
  MaybeScore probcut(Node& node);
  MaybeScore table_probcut(Node& node);
  void store(const Node& node, Move move, int score, int depth, Bound bound);

  // tree/moves.h
  template <bool kPv, bool kRoot, bool kStats>
  int search_moves(Node& node);
  template <bool kStats>
  bool prune(Node& node, const Candidate& move, MovePicker& picker);
  bool prune_forcing(Node& node, const Candidate& move, int reduced_depth);
  bool prune_quiet(Node& node, const Candidate& move, int reduced_depth);
  template <bool kPv, bool kStats>
  MaybeScore extend_if_singular(Node& node, Candidate& move);
  template <bool kPv, bool kStats>
  int search_move(Node& node, Candidate move);
  template <bool kPv, bool kStats>
  int search_late_move(Node& node, Candidate& move);
  void update_root_move(RootMove& root_move, const Node& node, int score);
  template <bool kPv, bool kStats>
  int finish_node(Node& node, const SearchedMoves& quiets, const SearchedMoves& captures);

  // tree/learning.h
  int history_of(const Frame& frame, const Candidate& move);
  void update_continuation_histories(Frame& frame, int piece_to, int bonus);
  void update_quiet_histories(Frame& frame, Move move, int bonus);
  void learn_from_best_move(const Node& node, const SearchedMoves& quiets,
                            const SearchedMoves& captures);
  void learn_from_fail_low(const Node& node);
  void learn_from_table_cutoff(const Node& node);
  void learn_from_evaluation(const Node& node);
  void update_correction_history(const Node& node);

  // tree/quiescence.h
  template <bool kPv>
  int quiesce(Frame& frame, int alpha, int beta);
  MaybeScore stand_pat(Node& node);
  bool prune_in_quiescence(Node& node, const Candidate& move, int move_count);

  // tree/sampling.h
  void note_fail_high(Statistics::Use use, Node node);
  void note_late_move(const Node& node, int full_depth, bool dismissed);
  bool spares_quiets(Node& node);
  void note_moves(const Node& node);

  void check_in();
  Histories& histories() { return histories_[0]; }

  Shared& shared_;
  const Parameters& p_;
  Table& table_;
  Evaluator evaluator_{material_only()};  // Costs nothing until set_evaluator() replaces it
  LargeArray<Histories> histories_{1};
  RepetitionStack repetitions_;

  // Fixed for a search
  Statistics* statistics_ = nullptr;
  ImprovingUses improving_;
  bool dynamic_improving_ = false;
  NonPromotions non_promotions_ = NonPromotions::kUseful;
  EnteringKingRule entering_king_rule_ = EnteringKingRule::kNone;
  std::array<int, 2> draw_scores_{};
  int drawn_ply_ = kMaxPly;  // By the move limit

  // Fixed for a call of search_root()
  std::span<RootMove> root_moves_;
  int root_depth_ = 0;
  int root_window_ = 1;

  std::uint64_t nodes_ = 0;
  std::uint64_t reported_nodes_ = 0;
  std::uint64_t next_check_in_ = 0;
  bool aborted_ = false;
  int selective_depth_ = 0;
  int best_move_changes_ = 0;

  std::array<Frame, Frame::kLookBack + kMaxPly + 3> frames_{};
  std::array<std::array<Move, kMaxPly + 2>, kMaxPly + 2> pv_{};  // By ply; ended by no move
};

}  // namespace yomikiri::search
