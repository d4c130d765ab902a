// libFuzzer's way into tests/fuzz. scripts/fuzz.sh runs it.
#include <cstdio>
#include <cstdlib>

#include "base/io/files.h"
#include "fuzz/targets.h"
#include "yomikiri/error.h"

namespace {

std::function<void(std::string_view)> parse;

}  // namespace

// Without a target that it knows, it lists them.
extern "C" int LLVMFuzzerInitialize(int*, char***) {
  const char* name = std::getenv("YOMIKIRI_FUZZ_TARGET");
  const char* corpus = std::getenv("YOMIKIRI_FUZZ_CORPUS");
  for (const auto& target : yomikiri::test::fuzz_targets()) {
    if (name == nullptr) std::puts(target.name.c_str());
    if (name == nullptr || target.name != name) continue;
    parse = target.parse;
    int number = 0;
    for (const std::string& seed :
         corpus != nullptr ? target.seeds() : std::vector<std::string>()) {
      yomikiri::write_file(corpus + ("/seed-" + std::to_string(++number)), seed);
    }
    return 0;
  }
  std::exit(name == nullptr ? 0 : 2);
}

extern "C" int LLVMFuzzerTestOneInput(const char* bytes, std::size_t size) {
  try {
    parse({bytes, size});
  } catch (const yomikiri::InputError&) {
    // The one right way to refuse.
  }
  return 0;
}
