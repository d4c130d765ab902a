// A device's memory.
//
// A Runtime has the static functions allocate, release, clear, copy, launch, launch_warps and
// resident_warps. Each takes effect after those before it on the same thread, and copy returns only
// when it has. They throw if they fail.
#pragma once

#include <exception>
#include <span>
#include <string>

#include "base/cuda/portable.h"

namespace yomikiri::gpu {

template <typename Runtime, typename T>
class Buffer {
 public:
  Buffer() = default;
  Buffer(const Buffer&) = delete;
  Buffer& operator=(const Buffer&) = delete;
  ~Buffer() { Runtime::release(data_); }

  T* data() const { return data_; }
  Word room() const { return room_; }

  // Growing loses the contents.
  T* with_room(Word size) {
    if (size <= room_) return data_;
    Runtime::release(data_);
    data_ = nullptr;
    room_ = 0;
    const Word room = size + size / 4;
    data_ = static_cast<T*>(Runtime::allocate(std::size_t{room} * sizeof(T)));
    room_ = room;
    return data_;
  }

  T* cleared(Word size) {
    Runtime::clear(with_room(size), size * sizeof(T));
    return data_;
  }

  T* upload(std::span<const T> items) {
    if (!items.empty()) Runtime::copy(with_room(items.size()), items.data(), items.size_bytes());
    return data_;
  }

  void download(std::span<T> items) const {
    if (!items.empty()) Runtime::copy(items.data(), data_, items.size_bytes());
  }

 private:
  T* data_ = nullptr;
  Word room_ = 0;
};

// An exception could not pass from the module into a program that has its own copy of the C++
// runtime, as a packaged one does. So the module's functions return null, or why they failed.
class Failure {
 public:
  template <typename Work>
  const char* of(const Work& work) noexcept {
    try {
      work();
      return nullptr;
    } catch (const std::exception& error) {
      text_ = error.what();
      return text_.c_str();
    }
  }

 private:
  std::string text_;
};

}  // namespace yomikiri::gpu
