#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <string_view>

#include "base/random.h"
#include "client/usi_client.h"
#include "match/engine_spec.h"
#include "match/rules.h"
#include "shogi/rules/game.h"

namespace yomikiri::match {

// An engine, or the random mover, through a series of games. It must stay on one thread.
class Contestant {
 public:
  Contestant(EngineSpec spec, const Rules& rules) : spec_(std::move(spec)), rules_(rules) {}

  const EngineSpec& spec() const { return spec_; }

  // These start the engine if need be, as does begin_game(). They throw InputError if that fails:
  // an engine that cannot start has not lost a game.
  std::string name();
  std::vector<DeclaredOption> declared_options();
  UsiClient& client();

  std::string label() const;  // For messages

  // They take effect with the next game.
  void set_options(const Options& options);

  // Throws EngineFault too. `seed` steers the random mover.
  void begin_game(std::uint64_t seed);

  // Nothing if `wait` passes. Throws EngineFault.
  std::optional<SearchReply> think(const Game& game, std::string_view go_command,
                                   Milliseconds wait);

  // `outcome` is "win", "lose" or "draw".
  void end_game(std::string_view outcome);

  // The next game gets a new process.
  void kill();

 private:
  void wait_until_ready(UsiClient& client) const;
  void configure(UsiClient& client) const;

  EngineSpec spec_;
  Rules rules_;
  std::unique_ptr<UsiClient> client_;
  Options unsent_options_;
  Random random_{0};
};

}  // namespace yomikiri::match
