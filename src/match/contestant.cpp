#include "match/contestant.h"

#include <fmt/core.h>

#include <algorithm>

#include "base/text.h"
#include "shogi/moves/movegen.h"
#include "shogi/text/names.h"
#include "yomikiri/error.h"

namespace yomikiri::match {

// USI has no way to state the rules, so they go to the options that most engines have for them.
void Contestant::configure(UsiClient& client) const {
  Options options = {{"USI_Ponder", "false"}};
  const std::string rule(kEnteringKingRuleNames[static_cast<int>(rules_.entering_king)]);
  if (const DeclaredOption* option = client.find_option("EnteringKingRule");
      option != nullptr && std::ranges::count(option->choices, rule) > 0) {
    put_option(options, option->name, rule);
  }
  if (const DeclaredOption* option = client.find_option("MaxMovesToDraw");
      option != nullptr && rules_.max_moves <= option->max.value_or(rules_.max_moves)) {
    put_option(options, option->name, std::to_string(rules_.max_moves));
  }
  for (const auto& [name, value] : spec_.options) put_option(options, name, value);
  for (const auto& [name, value] : options) client.set_option(name, value);
}

std::string Contestant::label() const {
  return "engine " + quote(spec_.name.empty() ? spec_.program : spec_.name);
}

void Contestant::wait_until_ready(UsiClient& client) const {
  for (const std::string& warning : client.wait_until_ready()) {
    if (spec_.on_warning) spec_.on_warning(warning);
  }
}

UsiClient& Contestant::client() {
  if (client_) return *client_;
  try {
    const EngineSpec located = spec_.located();
    auto client = std::make_unique<UsiClient>(located.command(), located.folder, spec_.timeout);
    configure(*client);
    wait_until_ready(*client);
    client_ = std::move(client);
  } catch (const EngineFault& fault) {
    throw InputError(fmt::format("{} {}", label(), fault.what()));
  } catch (const InputError& error) {
    throw InputError(fmt::format("{}: {}", label(), error.what()));
  }
  return *client_;
}

std::string Contestant::name() {
  const std::string own_name = spec_.is_random_mover ? "Random mover" : client().name();
  if (!spec_.name.empty()) return spec_.name;
  return own_name.empty() ? std::filesystem::path(spec_.program).filename().string() : own_name;
}

std::vector<DeclaredOption> Contestant::declared_options() {
  return spec_.is_random_mover ? std::vector<DeclaredOption>() : client().options();
}

void Contestant::set_options(const Options& options) {
  for (const auto& [name, value] : options) {
    put_option(spec_.options, name, value);
    put_option(unsent_options_, name, value);
  }
}

void Contestant::begin_game(std::uint64_t seed) {
  random_ = Random(seed);
  if (spec_.is_random_mover) return;
  UsiClient& engine = client();
  try {
    for (const auto& [name, value] : std::exchange(unsent_options_, {})) {
      engine.set_option(name, value);
    }
    wait_until_ready(engine);
  } catch (const InputError& error) {
    throw InputError(fmt::format("{}: {}", label(), error.what()));
  }
  engine.send("usinewgame");
}

std::optional<SearchReply> Contestant::think(const Game& game, std::string_view go_command,
                                             Milliseconds wait) {
  if (!spec_.is_random_mover) return client().go(game.usi_position(), go_command, wait);
  const MoveList moves(game.board());
  SearchReply reply;
  reply.best_move = moves.empty() ? "resign" : to_usi(moves[random_.below(moves.size())]);
  return reply;
}

void Contestant::end_game(std::string_view outcome) {
  try {
    if (client_) client_->send(fmt::format("gameover {}", outcome));
  } catch (const EngineFault&) {
    kill();
  }
}

void Contestant::kill() {
  if (client_) client_->kill();
  client_.reset();
}

}  // namespace yomikiri::match
