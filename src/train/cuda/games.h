#pragma once

#include "train/game_store.h"

namespace yomikiri::train {

// Plays on the plan's device until the store has enough, and finishes every game that it begins.
void play_on_device(const SelfPlayPlan& plan, GameStore& store);

}  // namespace yomikiri::train
