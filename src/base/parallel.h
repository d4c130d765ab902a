#pragma once

#include <functional>

namespace yomikiri {

// Calls work(0) to work(threads - 1) side by side and waits for them all. The first exception
// that one of them throws is thrown again here.
void run_in_parallel(int threads, const std::function<void(int)>& work);

}  // namespace yomikiri
