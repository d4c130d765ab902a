// The coordinator keeps the ledger and hands out units. All ranks count, the coordinator too.
#pragma once

#include "cli/perft/flags.h"
#include "mpi/messages.h"

namespace yomikiri::mpi {

// Each returns its exit code, or ends all ranks if the count fails once it has begun.
int coordinate(const World& world, const cli::PerftFlags& flags);
int assist(const cli::PerftFlags& flags);

}  // namespace yomikiri::mpi
