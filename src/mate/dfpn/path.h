#pragma once

#include <array>
#include <bitset>
#include <optional>
#include <vector>

#include "mate/dfpn/table.h"

namespace yomikiri::mate {

inline std::uint64_t mix_bits(std::uint64_t bits) {
  bits *= 0x9E3779B97F4A7C15;
  return bits ^ bits >> 32;
}

// The positions from the root to the present one, and the disproofs that depend on them. Those
// never enter the shared table, where another path would take them for true.
class Path {
 public:
  Path() : steps_(kMaxPlies + 2), notes_(kNoteCount) { last_with_.fill(-1); }

  // The notes of earlier roots are not valid under a new one.
  void begin_search() { ++searches_; }

  void push(int ply, PositionKey position) {
    const std::uint64_t above = ply == 0 ? searches_ : steps_[ply - 1].signature;
    std::int16_t& last = last_with_[position.key % kChainCount];
    steps_[ply] = {position, mix_bits(mix_bits(above) + exact_key(position)), last};
    last = static_cast<std::int16_t>(ply);
  }
  void pop(int ply) { last_with_[steps_[ply].position.key % kChainCount] = steps_[ply].previous; }

  // For a position at `ply`: a return to the path with no gain in hand, or a note that still holds.
  std::optional<ProofState> find(PositionKey position, int ply, int plies_left) const {
    for (std::int16_t at = last_with_[position.key % kChainCount]; at >= 0;
         at = steps_[at].previous) {
      const PositionKey earlier = steps_[at].position;
      if (earlier.key == position.key && earlier.hand.covers(position.hand)) {
        return ProofState::no_mate(position.hand, kAnyLength, {at, at});
      }
    }
    const std::size_t slot = exact_key(position) % kNoteCount;
    if (!noted_[slot]) return std::nullopt;
    const Note& note = notes_[slot];
    if (note.key != exact_key(position) || note.loop.deepest >= ply || note.plies < plies_left ||
        steps_[note.loop.deepest].signature != note.signature) {
      return std::nullopt;
    }
    ProofState state = ProofState::no_mate(position.hand, note.plies, note.loop);
    state.weaker_may_win = note.weaker_may_win;
    return state;
  }

  void note(PositionKey position, const ProofState& state) {
    const std::size_t slot = exact_key(position) % kNoteCount;
    notes_[slot] = {exact_key(position), steps_[state.loop.deepest].signature, state.plies,
                    state.loop, state.weaker_may_win};
    noted_[slot] = true;
  }

 private:
  static constexpr std::size_t kChainCount = 1 << 12;
  static constexpr std::size_t kNoteCount = 1 << 17;

  struct Step {
    PositionKey position;
    std::uint64_t signature;  // Of the path up to here
    std::int16_t previous;    // In the same chain
  };

  struct Note {
    std::uint64_t key;
    std::uint64_t signature;
    int plies;
    Loop loop;
    bool weaker_may_win;
  };

  static std::uint64_t exact_key(PositionKey position) {
    return position.key ^ mix_bits(position.hand.bits());
  }

  std::vector<Step> steps_;
  std::array<std::int16_t, kChainCount> last_with_{};
  LargeArray<Note> notes_;
  std::bitset<kNoteCount> noted_;  // Small enough for the cache, where the notes are not
  std::uint64_t searches_ = 0;
};

}  // namespace yomikiri::mate
