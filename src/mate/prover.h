// Depth-first proof-number search, on one thread.
#pragma once

#include <functional>
#include <span>
#include <vector>

#include "mate/path.h"
#include "mate/table.h"
#include "shogi/board.h"

namespace yomikiri::mate {

// Whether `attacker` mates within `plies`. If the defender is to move, it must be in check.
struct Question {
  Board board;
  Color attacker = kBlack;
  int plies = kMaxPlies;
};

struct Answer {
  ProofState state;
  // With a proof: the check with the shortest known mate, or the evasion with the longest.
  Move move{};
};

class Prover {
 public:
  // Is told the nodes since the last call. The search ends when it returns false.
  using CheckIn = std::function<bool(std::uint64_t nodes)>;

  // Provers of different `thread_index` share the work by taking moves in different orders.
  Prover(Table& table, int thread_index)
      : table_(table), thread_index_(thread_index), boards_(kMaxPlies + 2) {}

  Answer ask(const Question& question, const CheckIn& check_in);

 private:
  struct Child {
    ProofState state;
    std::uint64_t key;
    Hand hand;
    Move move;
    bool waits;  // Until the one before it has failed
    bool known;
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
    std::size_t first_child;
    int child_count = 0;
    bool has_old_child = false;
  };

  // The numbers of a node, from its children's.
  struct ChildSum {
    Thresholds numbers;
    int best = -1;
    ProofNumber runner_up = kInfiniteNumber;
    ProofNumber others_share = 0;  // What all but the best add to `numbers.delta`
  };

  template <bool kAttacks>
  ProofState search(PositionKey position, int ply, Thresholds thresholds, bool persists);
  template <bool kAttacks>
  void expand(Node& node);
  template <bool kAttacks>
  void look_up(Node& node, Child& child);
  template <bool kAttacks>
  ChildSum sum_children(Node& node);
  template <bool kAttacks>
  ProofState conclude(const Node& node, const ChildSum& sum);
  void try_mate_in_one(const Node& node, Child& child);
  void choose_root_move(const Node& node, bool attacks);
  void count_node();

  std::span<Child> children(const Node& node) {
    return {children_.data() + node.first_child, static_cast<std::size_t>(node.child_count)};
  }

  Table& table_;
  int thread_index_;
  Path path_;
  std::vector<Board> boards_;    // By ply
  std::vector<Child> children_;  // Of every node on the path
  std::size_t children_in_use_ = 0;

  int plies_ = 0;
  Move root_move_{};
  Table::SharedLock* lock_ = nullptr;
  const CheckIn* check_in_ = nullptr;
  std::uint64_t nodes_ = 0;
  bool stopped_ = false;
};

}  // namespace yomikiri::mate
