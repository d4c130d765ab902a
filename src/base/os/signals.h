// Signals that would end the process, held back until it has saved its work. Only a program's own
// front may hold one: they belong to the whole process.
#pragma once

#include <stdexcept>

namespace yomikiri::os {

// Writing to a pipe that nobody reads, as after "| head -1", then fails like any other write.
void hold_closed_pipe();

// Ctrl-C, or a request to terminate, then only sets is_interrupted().
void hold_interruption();
bool is_interrupted();

// Thrown by a wait that is_interrupted() has cut short.
struct Interrupted : std::runtime_error {
  Interrupted() : std::runtime_error("interrupted") {}
};

// Flushes standard output. Then ends the process by the signal that was held back, if one came, so
// that a shell sees the cause.
void end_if_signalled();

}  // namespace yomikiri::os
