#pragma once

#include "train/selfplay.h"

namespace yomikiri::train {

// Notes beside a seed's shards how their games are played, so that no later run passes off other
// games as its own. Throws InputError, naming the difference, if there are games that were played
// otherwise.
void keep_selfplay_note(const SelfPlayPlan& plan, bool has_games);

}  // namespace yomikiri::train
