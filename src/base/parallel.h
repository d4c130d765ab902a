#pragma once

#include <functional>

namespace yomikiri {

// Calls work(0) to work(threads - 1) side by side and waits for them all. The first exception
// that one of them throws is thrown again here. `on_failure` is called as soon as one throws or
// cannot be started, to tell the others to give up.
void run_in_parallel(int threads, const std::function<void(int)>& work,
                     const std::function<void()>& on_failure = {});

// The same for work that must not throw and that waits for the other threads: none of it starts
// unless all can.
void run_together(int threads, const std::function<void(int)>& work);

}  // namespace yomikiri
