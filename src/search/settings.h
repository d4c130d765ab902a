// What is asked of a search.
#pragma once

#include <array>
#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <string_view>
#include <vector>

#include "eval/network.h"
#include "search/score.h"
#include "shogi/move.h"
#include "shogi/rules/entering_king.h"

namespace yomikiri::search {

struct Statistics;

inline constexpr int kMaxThreads = 1024;
inline constexpr int kMaxMultiPv = 600;
inline constexpr int kFullSkill = 20;
inline constexpr std::int64_t kMaxHashMib = std::int64_t{1} << 25;

enum class ImprovingMode : std::uint8_t { kOff, kBoolean, kDynamic, kPlacebo };
inline constexpr std::array<std::string_view, 4> kImprovingModeNames = {"off", "boolean", "dynamic",
                                                                        "placebo"};

// The heuristics that read the signal.
enum ImprovingUse : std::uint8_t { kLmr, kRfp, kNmp, kLmp };
inline constexpr int kImprovingUseCount = 4;
inline constexpr std::array<std::string_view, kImprovingUseCount> kImprovingUseNames = {
    "LMR", "RFP", "NMP", "LMP"};

struct ImprovingSettings {
  ImprovingMode mode = ImprovingMode::kBoolean;
  std::array<bool, kImprovingUseCount> reads = {true, true, true, true};
  std::array<bool, kImprovingUseCount> placebo{};  // Whatever the mode
  // For experiments: an improving node trusts a fail-high less, not more.
  bool reversed = false;
};

struct Settings {
  int threads = 1;
  std::int64_t hash_mib = 16;
  int multi_pv = 1;

  std::shared_ptr<const Network> network{};  // Null: the built-in one
  int fv_scale = kDefaultFvScale;

  EnteringKingRule entering_king_rule = EnteringKingRule::kPoints27;
  int max_moves_to_draw = 0;                 // Drawn once this many plies are played; 0: never
  std::array<int, 2> draw_value = {-2, -2};  // Centipawns, by the colour that the engine plays
  int resign_value = 99999;                  // Resign at minus this many centipawns, or worse
  bool all_legal_moves = false;              // Also search the non-promotions that are skipped

  int skill_level = kFullSkill;
  // Up to move `variety_plies`, choose at random among moves within this many centipawns of the
  // best.
  int opening_variety = 0;
  int variety_plies = 24;
  std::optional<std::uint64_t> seed{};  // Of those two choices; empty: different every run

  int network_delay_ms = 120;    // Kept back on an ordinary move
  int network_delay2_ms = 1120;  // Kept back where overrunning would lose on time
  int slow_mover = 100;          // Percentage applied to the planned time
  bool ponder_enabled = false;   // Plan a little more time, as some moves will cost none

  ImprovingSettings improving{};

  const Network& evaluation() const { return network ? *network : *built_in_network(); }
};

// The fields of `go`, in milliseconds. A main time may be negative.
struct Clock {
  std::array<std::int64_t, 2> time{};  // By colour
  std::array<std::int64_t, 2> increment{};
  std::int64_t byoyomi = 0;
};

// The search ends at the first limit it meets. With none it runs until stop() or kMaxDepth.
struct Limits {
  std::optional<Clock> clock;
  std::int64_t movetime_ms = 0;  // 0: no limit, here and in the next three
  int depth = 0;
  std::uint64_t nodes = 0;
  std::uint64_t soft_nodes = 0;      // The iteration that passes this many is finished
  bool infinite = false;             // No result before stop()
  bool ponder = false;               // No result before stop() or ponderhit()
  std::vector<Move> search_moves;    // Empty, or with no legal move in it: every move
  Statistics* statistics = nullptr;  // If given, the leading thread adds to them
  // Asked every few hundred nodes, on the thread that began the search, if that runs it. It must
  // not throw. True is as good as stop().
  std::function<bool()> is_stopped;
};

}  // namespace yomikiri::search
