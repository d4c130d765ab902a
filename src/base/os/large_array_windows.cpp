#include <windows.h>

#include <new>

#include "base/os/large_array.h"

namespace yomikiri {

// Large pages need a privilege that users' accounts lack.
void* allocate_pages(std::size_t bytes) {
  if (bytes == 0) return nullptr;
  void* memory = VirtualAlloc(nullptr, bytes, MEM_RESERVE | MEM_COMMIT, PAGE_READWRITE);
  if (memory == nullptr) throw std::bad_alloc();
  return memory;
}

void free_pages(void* memory, std::size_t) {
  if (memory != nullptr) VirtualFree(memory, 0, MEM_RELEASE);
}

}  // namespace yomikiri
