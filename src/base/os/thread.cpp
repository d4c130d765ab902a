#include "base/os/thread.h"

#include <system_error>

#include "base/os/machine.h"

namespace yomikiri {

Thread::Thread(std::function<void()> work) : work_(std::move(work)) {
  const auto run = [](void* thread) noexcept -> void* {
    static_cast<Thread*>(thread)->work_();
    return nullptr;
  };
  pthread_attr_t attributes;
  pthread_attr_init(&attributes);
  pthread_attr_setstacksize(&attributes, 8 * kMebibyte);
  const int error = pthread_create(&handle_, &attributes, run, this);
  pthread_attr_destroy(&attributes);
  if (error != 0) {
    throw std::system_error(error, std::generic_category(),
                            "cannot start a thread, for lack of memory or by a limit on processes");
  }
}

}  // namespace yomikiri
