#include "cli/common/devices.h"
#include "yomikiri/error.h"

namespace yomikiri::cli {

void* cuda_symbol(const char* /*name*/) {
  throw InputError("--device cuda needs the Linux program");
}

}  // namespace yomikiri::cli
