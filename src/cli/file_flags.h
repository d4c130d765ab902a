// The files that flags name. Every command's go through the guard before it runs: a FILE or a PATH
// is an input, unless the flag is -o or comes from writes().
#pragma once

#include "cli/command.h"

namespace yomikiri::cli {

// A file that will hold `content`. Its name may not promise a format other than of `extensions`.
Flag writes(Flag flag, std::string_view content, std::vector<std::string_view> extensions);

// A file that is read and added to, whatever it is called.
Flag updates(Flag flag);

// An input whose value stands for the `files`, as a folder does.
Flag reads(Flag flag, FileUse::Files files);

// An input that -o may replace with its next version.
Flag superseded(Flag flag);

// Throws InputError if an output is an input or another output, or cannot be written. From here on,
// a closed standard output does not keep the command from its files.
void guard_files(const Command& command);

}  // namespace yomikiri::cli
