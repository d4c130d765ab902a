// Hands out a node's legal moves, the most promising first. Each stage is generated only when it is
// reached, and nothing is sorted: most nodes want only a few of their hundreds of moves.
#pragma once

#include <array>
#include <climits>

#include "eval/policy/policy.h"
#include "search/frame.h"
#include "search/heuristics/see.h"
#include "shogi/moves/movegen.h"

namespace yomikiri::search {

class MovePicker {
 public:
  // With MoveSet::kCaptures there are no others, unless in check. `table_move` may be any bits. A
  // policy, if there is one, helps to order the quiet moves.
  MovePicker(const Parameters& p, Histories& histories, Frame& frame, Move table_move, MoveSet set,
             NonPromotions non_promotions, const policy::Policy* policy = nullptr)
      : p_(p),
        policy_(policy),
        histories_(histories),
        frame_(frame),
        table_move_(table_move),
        non_promotions_(non_promotions),
        only_captures_(set == MoveSet::kCaptures && !frame.in_check) {
    frame.prepare_moves();
    if (!table_move || !is_legal(frame.board, frame.safety, table_move) ||
        (only_captures_ && !frame.is_capture(table_move))) {
      table_move_ = Move{};
      stage_ = kGenerate;
    }
  }

  // Evasions are never skipped.
  void skip_quiets() { skip_quiets_ = true; }

  // The logit of the last move given, less that of the likeliest quiet move, plus `policy_par`. It
  // is 0 for a move that the policy has not scored.
  int prior() const { return prior_; }

  // No move once there is none left.
  Move next() {
    prior_ = 0;
    switch (stage_) {
      case kTableMove:
        stage_ = kGenerate;
        return table_move_;
      case kGenerate:
        generate(frame_.in_check ? MoveSet::kAll : MoveSet::kCaptures);
        rank_forcing_moves();
        if (only_captures_ || frame_.in_check) {
          stage_ = kInOrder;
          return take_best();
        }
        stage_ = kGoodCaptures;
        [[fallthrough]];
      case kGoodCaptures:
        if (const Move move = next_good_capture()) return move;
        if (!skip_quiets_) {
          generate(MoveSet::kQuiets);
          rank_quiets();
        }
        stage_ = kGoodQuiets;
        [[fallthrough]];
      case kGoodQuiets:
        if (const Move move = skip_quiets_ ? Move{} : take_best(kBadQuietScore)) return move;
        stage_ = kBadCaptures;
        [[fallthrough]];
      case kBadCaptures:
        if (next_bad_capture_ < bad_capture_count_) return bad_captures_[next_bad_capture_++];
        return skip_quiets_ ? Move{} : take_best();
      case kInOrder:
        return take_best();
    }
    return Move{};
  }

 private:
  enum Stage : std::uint8_t {
    kTableMove,
    kGenerate,
    kGoodCaptures,
    kGoodQuiets,
    kBadCaptures,
    kInOrder
  };

  static constexpr int kIndexBits = 10;
  static constexpr int kIndexMask = (1 << kIndexBits) - 1;
  static constexpr int kTaken = INT_MIN;
  static constexpr int kBadQuietScore = -14000;
  static constexpr int kCaptureEvasionScore = 1 << 18;
  static constexpr int kSafeCheckLoss = 75;

  void generate(MoveSet set) {
    const Move* end =
        generate_moves(frame_.board, frame_.safety, set, non_promotions_, moves_.data());
    size_ = static_cast<int>(end - moves_.data());
  }

  // A rank is a score with the move's index below it, so that the best move is a plain maximum.
  void rank(int index, int score) {
    ranks_[index] = moves_[index] == table_move_ ? kTaken : score * (1 << kIndexBits) + index;
  }

  void rank_forcing_moves() {
    const Board& board = frame_.board;
    for (int i = 0; i < size_; ++i) {
      const Move move = moves_[i];
      const int victim = kCaptureValues[type_of(board.at(move.to()))];
      if (!frame_.in_check) {
        const int promotion = move.is_promotion() ? 600 : 0;
        rank(i, 5 * victim + promotion + histories_.of_capture(board, move).value);
      } else if (victim != 0) {
        const int risk = kCaptureValues[type_of(board.moved_piece(move))];
        rank(i, kCaptureEvasionScore + 8 * victim - risk + (move.is_promotion() ? 1 : 0));
      } else {
        rank(i, histories_.of_quiet(board.side(), move).value +
                    frame_.continuation_history(1, piece_to_index(board, move)));
      }
    }
  }

  void find_priors() {
    constexpr int kLowest = -12 * policy::kLogitScale;
    const std::span priors = std::span(priors_).first(size_);
    policy_->score(frame_.board, frame_.back(1).move, std::span(moves_).first(size_),
                   priors.data());
    std::int16_t best = INT16_MIN;
    for (const std::int16_t prior : priors) best = std::max(best, prior);
    for (std::int16_t& prior : priors) prior = std::max(prior - best, kLowest) + p_.policy_par;
    has_priors_ = true;
  }

  void rank_quiets() {
    const Board& board = frame_.board;
    if (policy_ != nullptr) find_priors();
    for (int i = 0; i < size_; ++i) {
      const Move move = moves_[i];
      const Piece landed = landed_piece(board, move);
      const int piece_to = piece_to_index(landed, move.is_drop(), move.to());
      int score = 2 * histories_.of_quiet(board.side(), move).value;
      for (const int plies : {1, 2, 3, 4, 6}) score += frame_.continuation_history(plies, piece_to);
      if (has_priors_) score += p_.policy_order_base + p_.policy_order * priors_[i];
      if (frame_.checks.squares(type_of(landed)).contains(move.to()) &&
          see_ge(board, move, -kSafeCheckLoss)) {
        score += has_priors_ ? p_.policy_check_bonus : p_.check_order_bonus;
      }
      rank(i, score);
    }
  }

  Move take_best(int lowest_score = -(1 << 20)) {
    int best = kTaken;
    for (int i = 0; i < size_; ++i) best = std::max(best, ranks_[i]);
    last_score_ = best >> kIndexBits;
    if (last_score_ < lowest_score) return Move{};
    ranks_[best & kIndexMask] = kTaken;
    if (has_priors_) prior_ = priors_[best & kIndexMask];
    return moves_[best & kIndexMask];
  }

  // The better a capture's record, the more it may lose and still count as good.
  Move next_good_capture() {
    while (const Move move = take_best()) {
      if (see_ge(frame_.board, move, -last_score_ / 18)) return move;
      bad_captures_[bad_capture_count_++] = move;
    }
    return Move{};
  }

  const Parameters& p_;
  const policy::Policy* policy_;
  Histories& histories_;
  const Frame& frame_;
  Move table_move_;
  NonPromotions non_promotions_;
  bool only_captures_;
  bool skip_quiets_ = false;
  Stage stage_ = kTableMove;
  bool has_priors_ = false;
  int prior_ = 0;
  int size_ = 0;
  int last_score_ = 0;
  int bad_capture_count_ = 0;
  int next_bad_capture_ = 0;
  std::array<Move, kMaxMoves> moves_;
  std::array<int, kMaxMoves> ranks_;
  std::array<std::int16_t, kMaxMoves> priors_;
  std::array<Move, kMaxMoves> bad_captures_;
};

}  // namespace yomikiri::search
