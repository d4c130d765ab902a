#include "base/os/signals.h"

#include <atomic>
#include <csignal>
#include <cstdio>

namespace yomikiri::os {
namespace {

// A signal handler has no other place to write.
std::atomic<int> interruption = 0;
std::atomic<int> closed_pipe = 0;

template <std::atomic<int>& kNoted>
void note(int number) {
  kNoted = number;
  std::signal(number, note<kNoted>);  // Windows forgets a handler once it is called.
}

// One that is ignored, as Ctrl-C is in a background job, stays so.
template <std::atomic<int>& kNoted>
void hold(int number) {
  if (std::signal(number, note<kNoted>) == SIG_IGN) std::signal(number, SIG_IGN);
}

}  // namespace

void hold_closed_pipe() {
#if defined(SIGPIPE)
  hold<closed_pipe>(SIGPIPE);
#endif
}

void hold_interruption() {
  for (const int number : {SIGINT, SIGTERM}) hold<interruption>(number);
}

bool is_interrupted() { return interruption != 0; }

void end_if_signalled() {
  std::fflush(stdout);
  if (const int number = is_interrupted() ? interruption : closed_pipe; number != 0) {
    std::signal(number, SIG_DFL);
    std::raise(number);
  }
}

}  // namespace yomikiri::os
