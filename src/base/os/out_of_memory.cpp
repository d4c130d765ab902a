#include "base/os/out_of_memory.h"

#include <cstdio>
#include <cstdlib>
#include <exception>
#include <new>

namespace yomikiri::os {
namespace {

// The handlers take no arguments.
const char* last_words = "";
int last_exit_code = 1;
std::terminate_handler usual_terminate = std::abort;

[[noreturn]] void exit_for_memory() {
  std::fputs(last_words, stderr);
  std::_Exit(last_exit_code);
}

void on_failed_allocation() {
  constexpr std::size_t kSmallBytes = std::size_t{64} << 10;
  void* volatile probe = std::malloc(kSmallBytes);
  if (probe == nullptr) exit_for_memory();
  std::free(probe);
  throw std::bad_alloc();
}

void on_terminate() {
  try {
    if (const std::exception_ptr cause = std::current_exception()) std::rethrow_exception(cause);
  } catch (const std::bad_alloc&) {
    exit_for_memory();
  } catch (...) {
    usual_terminate();
  }
  usual_terminate();
}

}  // namespace

void exit_when_memory_runs_out(const char* message, int exit_code) {
  last_words = message;
  last_exit_code = exit_code;
  std::set_new_handler(on_failed_allocation);
  if (const auto before = std::set_terminate(on_terminate); before != on_terminate) {
    usual_terminate = before;
  }
}

}  // namespace yomikiri::os
