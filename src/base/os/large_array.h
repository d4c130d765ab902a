#pragma once

#include <cstddef>
#include <type_traits>
#include <utility>

namespace yomikiri {

// Zeroed memory on large pages where the system has them. Throws std::bad_alloc.
void* allocate_pages(std::size_t bytes);
void free_pages(void* memory, std::size_t bytes);

// A big table that starts as zero bytes. Pages take up memory only once they are touched.
template <typename T>
class LargeArray {
  static_assert(std::is_trivially_destructible_v<T>);

 public:
  LargeArray() = default;
  explicit LargeArray(std::size_t size)
      : items_(static_cast<T*>(allocate_pages(size * sizeof(T)))), size_(size) {}
  LargeArray(LargeArray&& other) noexcept
      : items_(std::exchange(other.items_, nullptr)), size_(std::exchange(other.size_, 0)) {}
  LargeArray& operator=(LargeArray&& other) noexcept {
    std::swap(items_, other.items_);
    std::swap(size_, other.size_);
    return *this;
  }
  ~LargeArray() { free_pages(items_, bytes()); }

  std::size_t size() const { return size_; }
  std::size_t bytes() const { return size_ * sizeof(T); }
  T* data() { return items_; }
  const T* data() const { return items_; }
  T& operator[](std::size_t index) { return items_[index]; }
  const T& operator[](std::size_t index) const { return items_[index]; }

 private:
  T* items_ = nullptr;
  std::size_t size_ = 0;
};

}  // namespace yomikiri
