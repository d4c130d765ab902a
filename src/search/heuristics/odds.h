// Three logistic models: the odds that a quiet move or a capture beats alpha, and that a node fails
// high. Each is linear in its weights, which bench/fit_odds.cpp fits to samples of our own search.
// docs/search.md describes the terms.
#pragma once

#include <array>

#include "search/heuristics/volatility.h"
#include "shogi/moves/movegen.h"

namespace yomikiri::search {

// ln(n), in kUnit. It is worked out at compile time, so that no maths library can change a search.
inline constexpr auto kLogarithms = [] {
  std::array<int, kMaxMoves + 2> logarithms{};
  double sum = 0;
  for (int n = 2; n < std::ssize(logarithms); ++n) {
    const double x = 1.0 / (2 * n - 1);  // ln(n / (n - 1)) = 2 artanh(x)
    for (double power = x, odd = 1; power > 1e-9; power *= x * x, odd += 2) sum += 2 * power / odd;
    logarithms[n] = static_cast<int>(kUnit * sum);
  }
  return logarithms;
}();

constexpr int unit_if(bool condition) { return condition ? kUnit : 0; }
constexpr int shallowness(int depth) { return kUnit / (depth + 1); }

// A move's merit is the part of its odds that sets it apart from its siblings, times kUnit.

struct QuietTraits {
  int prior = 0;      // The policy's logit, less that of its favourite
  int reply = 0;      // History: after the opponent's last move
  int follow_up = 0;  // After our last move
  int plan = 0;       // After our move before that
  int castle = 0;     // With the kings and generals where they are
  int yield = 0;      // Its scores, over the evaluation before it
  bool killer = false;
  bool check = false;
  int shallowness = 0;
};

constexpr int merit(const Parameters& p, const QuietTraits& move) {
  return p.odds_prior * move.prior + p.odds_reply * move.reply + p.odds_follow_up * move.follow_up +
         p.odds_plan * move.plan + p.odds_castle * move.castle + p.odds_yield * move.yield +
         p.odds_killer * unit_if(move.killer) +
         (move.check ? p.odds_check * kUnit + p.odds_shallow_check * move.shallowness : 0);
}

struct CaptureTraits {
  int history = 0;
  bool recapture = false;
  bool check = false;
};

constexpr int merit(const Parameters& p, const CaptureTraits& move) {
  return p.odds_capture_history * move.history + p.odds_recapture * unit_if(move.recapture) +
         p.odds_capture_check * unit_if(move.check);
}

// Where a move is tried.
struct Setting {
  int lead = 0;        // Over alpha, of the evaluation after the exchange on its square; squeezed
  int table_lead = 0;  // The same for the table's score, if there is one
  int move_number = 1;
  int shallowness = 0;
  bool cut = false;  // The node is expected to fail high
};

constexpr int quiet_odds(const Parameters& p, const Setting& setting, int merit) {
  return (merit + p.odds_quiet * kUnit + p.odds_quiet_lead * setting.lead +
          p.odds_quiet_table * setting.table_lead +
          p.odds_quiet_late * kLogarithms[setting.move_number] +
          p.odds_quiet_shallow * setting.shallowness + p.odds_quiet_cut * unit_if(setting.cut)) /
         kUnit;
}

constexpr int capture_odds(const Parameters& p, const Setting& setting, int merit) {
  return (merit + p.odds_capture * kUnit + p.odds_capture_lead * setting.lead +
          p.odds_capture_table * setting.table_lead +
          p.odds_capture_late * kLogarithms[setting.move_number] +
          p.odds_capture_shallow * setting.shallowness +
          p.odds_capture_cut * unit_if(setting.cut)) /
         kUnit;
}

struct NodeTraits {
  int lead = 0;           // Of the evaluation over beta; squeezed
  int table_verdict = 0;  // 1 if a shallower search failed high, -1 if it failed low
  bool quiet_table_move = false;
  bool cut = false;
  int last_move_number = 0;  // The place in its order of the move that led here
};

constexpr int node_odds(const Parameters& p, const NodeTraits& node) {
  return (p.odds_node * kUnit + p.odds_node_lead * node.lead +
          p.odds_node_table * node.table_verdict * kUnit +
          p.odds_node_quiet_move * unit_if(node.quiet_table_move) +
          p.odds_node_cut * unit_if(node.cut) +
          p.odds_node_late * kLogarithms[node.last_move_number + 1]) /
         kUnit;
}

}  // namespace yomikiri::search
