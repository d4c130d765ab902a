#include "base/parallel.h"

#include <future>
#include <vector>

namespace yomikiri {

void run_in_parallel(int threads, const std::function<void(int)>& work) {
  std::vector<std::future<void>> others;
  for (int index = 1; index < threads; ++index) {
    others.push_back(std::async(std::launch::async, work, index));
  }
  work(0);
  for (std::future<void>& other : others) other.get();
}

}  // namespace yomikiri
