#pragma once

#include <pthread.h>

#include <functional>

namespace yomikiri {

// A thread with the stack that a deep search needs. std::thread gets 512 KiB on macOS.
class Thread {
 public:
  // `work` must not throw. Throws std::system_error.
  explicit Thread(std::function<void()> work);
  Thread(const Thread&) = delete;
  Thread& operator=(const Thread&) = delete;
  ~Thread() { pthread_join(handle_, nullptr); }

 private:
  std::function<void()> work_;
  pthread_t handle_{};
};

}  // namespace yomikiri
