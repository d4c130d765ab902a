// Usage: bench_read SECONDS FILE...
// Reads the files again and again, and prints the seconds of the best pass. kifu_speed.js runs it.
#include <fmt/core.h>

#include <algorithm>
#include <string>
#include <vector>

#include "base/io/files.h"
#include "base/stopwatch.h"
#include "kifu/read.h"
#include "kifu/size_limits.h"

int main(int argc, char** argv) try {
  using namespace yomikiri;
  std::vector<std::string> files;
  for (int index = 2; index < argc; ++index)
    files.push_back(read_file(argv[index], kifu::kMaxGameBytes));
  const double seconds = argc > 1 ? std::stod(argv[1]) : 0;
  double best = seconds;
  for (const Stopwatch all; all.seconds() < seconds;) {
    const Stopwatch pass;
    for (const std::string& bytes : files) kifu::read_records(bytes, "a file");
    best = std::min(best, pass.seconds());
  }
  fmt::print("{:.9f}\n", best);
  return 0;
} catch (const std::exception& error) {
  std::fprintf(stderr, "%s\n", error.what());
  return 2;
}
