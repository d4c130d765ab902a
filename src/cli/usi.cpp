#include "cli/usi.h"

#include <unistd.h>

#include <cstdio>

#include "cli/command.h"
#include "usi/session.h"

namespace yomikiri::cli {
namespace {

// Of an overlong line, just enough is kept for the session to see that it is.
std::optional<std::string> read_usi_line() {
  std::string line;
  for (int byte = getchar_unlocked(); byte != EOF; byte = getchar_unlocked()) {
    if (byte == '\n' || byte == '\r') return line;
    if (line.size() <= usi::kMaxLineBytes) line.push_back(static_cast<char>(byte));
  }
  return line.empty() ? std::nullopt : std::optional(line);
}

void write_usi_text(std::string_view text) {
  std::fwrite(text.data(), 1, text.size(), stdout);
  std::fflush(stdout);
}

std::filesystem::path program_folder() {
  std::error_code unknown;
  return std::filesystem::read_symlink("/proc/self/exe", unknown).parent_path();
}

}  // namespace

int run_usi() {
  if (isatty(STDIN_FILENO) != 0 && isatty(STDOUT_FILENO) != 0) {
    write_usi_text("Yomikiri is waiting for USI commands ('quit' ends it). See yomikiri --help.\n");
  }
  usi::Session session(write_usi_text, program_folder());
  while (std::optional<std::string> line = read_usi_line()) {
    if (!session.receive(std::move(*line))) break;
  }
  return kExitDone;
}

}  // namespace yomikiri::cli
