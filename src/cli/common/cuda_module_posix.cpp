#include <dlfcn.h>
#include <fmt/core.h>

#include "base/os/program_files.h"
#include "base/os/system.h"
#include "cli/common/devices.h"
#include "yomikiri/error.h"

namespace yomikiri::cli {
namespace {

std::filesystem::path find_cuda_module() {
  const std::filesystem::path home = os::program_path().parent_path();
  for (const char* folder : kModuleFolders) {
    std::filesystem::path module = home / folder / "yomikiri-cuda.so";
    // Never one from the working folder.
    if (!home.empty() && std::filesystem::exists(module)) return module;
  }
  throw InputError("--device cuda needs yomikiri-cuda.so beside the program: run 'make cuda'");
}

}  // namespace

void* cuda_symbol(const char* name) {
  void* module = dlopen(find_cuda_module().c_str(), RTLD_NOW);
  if (void* symbol = module != nullptr ? dlsym(module, name) : nullptr) return symbol;
  throw InputError(
      fmt::format("--device cuda cannot use its module ({}): run 'make cuda'", dlerror()));
}

}  // namespace yomikiri::cli
