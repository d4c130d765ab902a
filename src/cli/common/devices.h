// --device, and the GPU that it names.
#pragma once

#include <memory>
#include <string>

#include "cli/command.h"

namespace yomikiri::perft {
class Device;
}
namespace yomikiri::train {
class Device;
}

namespace yomikiri::cli {

struct DeviceFlag {
  Flag flag();

  // These are null for the CPU. They throw InputError, which says what is missing.
  std::shared_ptr<perft::Device> for_counting() const;
  std::shared_ptr<train::Device> for_training() const;

  std::string name = "cpu";
};

// Loads the CUDA module from beside the program. Throws InputError.
void* cuda_symbol(const char* name);

}  // namespace yomikiri::cli
