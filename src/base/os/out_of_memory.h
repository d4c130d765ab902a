#pragma once

namespace yomikiri::os {

// For a program's own front. A large allocation that fails still throws std::bad_alloc, so that a
// table can shrink. But when not even a small one succeeds, or a thread has nobody to throw to, the
// process prints `message` and exits: unwinding needs memory too, and nlohmann/json does not
// survive it. No file is the worse, as each is written whole or is a journal.
void exit_when_memory_runs_out(const char* message, int exit_code);

}  // namespace yomikiri::os
