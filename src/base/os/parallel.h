#pragma once

#include <cstddef>
#include <functional>
#include <utility>

namespace yomikiri {

// Calls work(0) to work(threads - 1) side by side and waits for them all. Of those that throw,
// the lowest one's exception is thrown again here. `on_failure` is called as soon as one throws or
// cannot be started, to tell the others to give up.
void run_in_parallel(int threads, const std::function<void(int)>& work,
                     const std::function<void()>& on_failure = {});

// The same for work that must not throw and that waits for the other threads: none of it starts
// unless all can.
void run_together(int threads, const std::function<void(int)>& work);

// The part of `size` things that falls to one of `parts`.
inline std::pair<std::size_t, std::size_t> share_of(std::size_t size, int part, int parts) {
  return {size * part / parts, size * (part + 1) / parts};
}

}  // namespace yomikiri
