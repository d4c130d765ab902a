// A release's program: it loads the module that was built for this CPU, and runs that. Modules are
// separate files, as a linker might give them all one tier's copy of an inline function.
#include <cstdio>
#include <cstdlib>
#include <string>

#include "base/os/program_files.h"
#include "base/os/system.h"
#include "launcher/tiers.h"

#if defined(_WIN32)
#include <windows.h>
#else
#include <dlfcn.h>
#endif

namespace {

using Entry = int (*)(int, char**);

Entry load_entry(std::filesystem::path module) {
#if defined(_WIN32)
  const HMODULE library = LoadLibraryW(module.concat(".dll").c_str());
  const FARPROC entry = library != nullptr ? GetProcAddress(library, "yomikiri_main") : nullptr;
  return reinterpret_cast<Entry>(reinterpret_cast<void*>(entry));
#else
  void* library = dlopen(module.concat(".so").c_str(), RTLD_NOW);
  return reinterpret_cast<Entry>(library != nullptr ? dlsym(library, "yomikiri_main") : nullptr);
#endif
}

}  // namespace

int main(int argc, char** argv) {
  const std::filesystem::path home = yomikiri::os::program_path().parent_path();
  if (home.empty()) {  // Modules must never come from the working folder.
    std::fputs("yomikiri: cannot find the program's own folder\n", stderr);
    return 2;
  }
  const char* forced = std::getenv("YOMIKIRI_TIER");
  for (const std::string& tier : yomikiri::supported_tiers()) {
    if (forced != nullptr && *forced != '\0' && tier != forced) continue;
    for (const char* folder : yomikiri::kModuleFolders) {
      if (const Entry entry = load_entry(home / folder / ("yomikiri-" + tier)))
        return entry(argc, argv);
    }
  }
  std::fprintf(
      stderr, "yomikiri: no module beside the program suits this CPU%s; unpack the whole archive\n",
      forced != nullptr ? " and YOMIKIRI_TIER" : "");
  return 2;
}
