#include "cli/engine/usi.h"

#include <cstdio>

#include "base/os/system.h"
#include "cli/command.h"
#include "usi/session.h"

namespace yomikiri::cli {
namespace {

// Of an overlong line, just enough is kept for the session to see that it is.
std::optional<std::string> read_usi_line() {
  std::string line;
  for (int byte = std::getchar(); byte != EOF; byte = std::getchar()) {
    if (byte == '\n' || byte == '\r') return line;
    if (line.size() <= usi::kMaxLineBytes) line.push_back(static_cast<char>(byte));
  }
  return line.empty() ? std::nullopt : std::optional(line);
}

void write_usi_text(std::string_view text) {
  std::fwrite(text.data(), 1, text.size(), stdout);
  std::fflush(stdout);
}

}  // namespace

int run_usi() {
  if (os::is_terminal(stdin) && os::is_terminal(stdout)) {
    write_usi_text("Yomikiri is waiting for USI commands ('quit' ends it). See yomikiri --help.\n");
  }
  usi::Session session(write_usi_text, os::program_path().parent_path());
  while (std::optional<std::string> line = read_usi_line()) {
    if (!session.receive(os::as_utf8(std::move(*line)))) break;
  }
  return kExitDone;
}

}  // namespace yomikiri::cli
