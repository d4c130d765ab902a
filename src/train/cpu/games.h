#pragma once

#include "train/game_store.h"

namespace yomikiri::train {

// Plays with the engine's own search, a game to each thread, until the store has enough.
void play_on_threads(const SelfPlayPlan& plan, GameStore& store);

}  // namespace yomikiri::train
