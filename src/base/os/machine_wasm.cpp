#include <emscripten/heap.h>
#include <malloc.h>

#include "base/os/machine.h"

namespace yomikiri {

int available_cores() { return 1; }

std::size_t available_memory() { return emscripten_get_heap_max() - mallinfo().uordblks; }

}  // namespace yomikiri
