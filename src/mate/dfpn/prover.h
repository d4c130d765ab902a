// Depth-first proof-number search, on one thread.
#pragma once

#include <functional>
#include <span>
#include <vector>

#include "mate/dfpn/barred.h"
#include "mate/dfpn/guess.h"
#include "mate/dfpn/path.h"
#include "mate/dfpn/table.h"
#include "shogi/board.h"

namespace yomikiri::mate {

struct Rules {
  Color attacker = kBlack;
  Futility futility = Futility::kNone;
  std::span<const Board> barred{};  // See Barred
};

// Whether the attacker mates within `plies`. If the defender is to move, it must be in check.
struct Question {
  Board board;
  Rules rules;
  int plies = kMaxPlies;
};

struct Answer {
  ProofState state;
  // With a proof: the check with the shortest known mate, or the evasion with the longest.
  // Otherwise the move that escapes, or the most promising one.
  Move move{};
};

class Prover {
 public:
  // Is told the nodes since the last call. The search ends when it returns false.
  using CheckIn = std::function<bool(std::uint64_t nodes)>;

  // Provers of different `thread_index` share the work by taking moves in different orders.
  Prover(Table& table, int thread_index)
      : table_(table), thread_index_(thread_index), boards_(kMaxPlies + 2) {}

  void begin_problem() { outcomes_.clear(); }
  Answer ask(const Question& question, const CheckIn& check_in);

 private:
  struct Child {
    ProofState state;
    std::uint64_t key;
    Hand hand;
    std::uint32_t work;
    Move move;
    bool waits;  // Until the one before it has failed
    bool known;
    bool is_free;  // A capture that is handed back, or an interposition that may meet one
  };

  // To leave a node when either number reaches its threshold. `phi` is the proof number where the
  // attacker moves and the disproof number where the defender does; `delta` is the other one.
  struct Thresholds {
    ProofNumber phi;
    ProofNumber delta;
  };

  struct Node {
    const Board& board;
    PositionKey position;
    int ply;
    int plies_left;
    Square interposed;  // Where a free capture may be, or kNoSquare
    std::size_t first_child;
    std::uint32_t work = 0;  // Of earlier visits
    int child_count = 0;
    bool has_old_child = false;
    std::optional<Net> net{};  // Where the attacker moves, once it is needed
  };

  // The numbers of a node, from its children's.
  struct ChildSum {
    Thresholds numbers;
    int best = -1;
    ProofNumber runner_up = kInfiniteNumber;
    ProofNumber others_share = 0;  // What all but the best add to `numbers.delta`
  };

  template <bool kAttacks>
  ProofState search(Node node, Thresholds thresholds, bool persists);
  template <bool kAttacks>
  Node enter(const Node& node, const Child& child);
  template <bool kAttacks>
  ProofState leave(const Node& node, const ChildSum& sum, std::uint64_t nodes);
  template <bool kAttacks>
  void list_children(Node& node);
  void add_free_captures(Node& node);
  template <bool kAttacks>
  void expand(Node& node);
  template <bool kAttacks>
  void look_up(Node& node, Child& child);
  template <bool kAttacks>
  ChildSum sum_children(Node& node);
  template <bool kAttacks>
  static bool is_due(const Child& before);
  template <bool kAttacks>
  bool weaker_may_win(const Node& node, const ChildSum& sum);
  template <bool kAttacks>
  ProofState conclude(const Node& node, const ChildSum& sum);
  PositionKey adopt(const Question& question);
  template <bool kAttacks>
  bool fails_for_barred(Child& child, int ply, int plies_left);
  ProofState guess_check(Node& node, const Child& child);
  ProofState guess_evasion(const Node& node, const Child& child, int plies_left);
  void choose_root_move(const Node& node, const ChildSum& sum, bool attacks);
  void count_node();

  std::span<Child> children(const Node& node) {
    return {children_.data() + node.first_child, static_cast<std::size_t>(node.child_count)};
  }

  Table& table_;
  int thread_index_;
  Path path_;
  Outcomes outcomes_;
  std::vector<Board> boards_;    // By ply
  std::vector<Child> children_;  // Of every node on the path
  std::size_t children_in_use_ = 0;

  Futility futility_ = Futility::kNone;
  Barred barred_;
  Move root_move_{};
  Table::SharedLock* lock_ = nullptr;
  const CheckIn* check_in_ = nullptr;
  std::uint64_t nodes_ = 0;
  bool stopped_ = false;
};

}  // namespace yomikiri::mate
