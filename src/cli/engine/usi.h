#pragma once

namespace yomikiri::cli {

// Speaks USI on standard input and output, until "quit" or the end of the input.
int run_usi();

}  // namespace yomikiri::cli
