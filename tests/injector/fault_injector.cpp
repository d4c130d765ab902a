// Preloaded into the program, it makes one allocation or one write fail, as SQLite's tests do.
// YOMIKIRI_FAIL is "allocation N" or "write N", where N counts from 1. With an N of 0, none fails,
// and the file YOMIKIRI_FAIL_COUNT gets the number of those that could have. As under a real cap,
// once an allocation has failed, so do all that are as large.
#include <dlfcn.h>
#include <sys/mman.h>
#include <unistd.h>

#include <atomic>
#include <cerrno>
#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <cstring>

namespace {

enum Kind { kNothing, kAllocation, kWrite };

Kind failing_kind = kNothing;
long failing_call = 0;
std::atomic<long> calls = 0;
std::atomic<std::size_t> too_large = SIZE_MAX;

using Main = int(int, char**, char**);
Main* real_main = nullptr;

// No program can answer for what comes before this.
int watched_main(int count, char** arguments, char** environment) {
  if (const char* plan = std::getenv("YOMIKIRI_FAIL")) {
    failing_kind = plan[0] == 'a' ? kAllocation : kWrite;
    failing_call = std::atol(std::strchr(plan, ' '));
  }
  unsetenv("LD_PRELOAD");  // The engines of a match are spared.
  return real_main(count, arguments, environment);
}

[[gnu::destructor]] void finish() {
  const char* path = std::getenv("YOMIKIRI_FAIL_COUNT");
  if (std::FILE* file = path != nullptr ? std::fopen(path, "w") : nullptr) {
    std::fprintf(file, "%ld", calls.load());
    std::fclose(file);
  }
}

bool write_fails() {
  if (failing_kind != kWrite || ++calls != failing_call) return false;
  errno = ENOSPC;
  return true;
}

bool allocation_fails(std::size_t bytes) {
  if (failing_kind != kAllocation) return false;
  if (++calls == failing_call) too_large = bytes;
  if (bytes < too_large) return false;
  errno = ENOMEM;
  return true;
}

template <typename Function>
Function* real(const char* name) {
  return reinterpret_cast<Function*>(dlsym(RTLD_NEXT, name));
}

}  // namespace

extern "C" int __libc_start_main(Main* main, int count, char** arguments, void* init, void* fini,
                                 void* loader_fini, void* stack_end) {
  real_main = main;
  return real<decltype(__libc_start_main)>("__libc_start_main")(watched_main, count, arguments,
                                                                init, fini, loader_fini, stack_end);
}

// The library's operator new calls these two, as do its streams.
extern "C" void* __libc_malloc(std::size_t);
extern "C" void* __libc_memalign(std::size_t, std::size_t);

extern "C" void* malloc(std::size_t bytes) noexcept {
  return allocation_fails(bytes) ? nullptr : __libc_malloc(bytes);
}
extern "C" void* aligned_alloc(std::size_t alignment, std::size_t bytes) noexcept {
  return allocation_fails(bytes) ? nullptr : __libc_memalign(alignment, bytes);
}

extern "C" void* mmap(void* at, std::size_t bytes, int access, int flags, int file,
                      off_t offset) noexcept {
  if (allocation_fails(bytes)) return MAP_FAILED;
  return real<decltype(mmap)>("mmap")(at, bytes, access, flags, file, offset);
}

// A failing write first takes half of the bytes, as a disk does that fills up.
extern "C" ssize_t write(int file, const void* bytes, std::size_t count) {
  auto* const next = real<decltype(write)>("write");
  if (!write_fails()) return next(file, bytes, count);
  next(file, bytes, count / 2);
  errno = ENOSPC;
  return -1;
}

extern "C" ssize_t pwrite(int file, const void* bytes, std::size_t count, off_t offset) {
  return write_fails() ? -1 : real<decltype(pwrite)>("pwrite")(file, bytes, count, offset);
}
extern "C" int fsync(int file) { return write_fails() ? -1 : real<decltype(fsync)>("fsync")(file); }
extern "C" int rename(const char* from, const char* to) noexcept {
  return write_fails() ? -1 : real<decltype(rename)>("rename")(from, to);
}
extern "C" int linkat(int from_folder, const char* from, int to_folder, const char* to,
                      int flags) noexcept {
  if (write_fails()) return -1;
  return real<decltype(linkat)>("linkat")(from_folder, from, to_folder, to, flags);
}
