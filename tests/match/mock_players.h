#pragma once

#include <string>

#include "match/engine_spec.h"
#include "support/files.h"
#include "support/mock_engine.h"

namespace yomikiri::test {

// Shell code that plays these moves of both sides in a cycle.
inline std::string cycling(const std::string& moves) {
  return "set -- " + moves + "; shift $((plies % $#)); echo bestmove \"$1\"";
}

// From the start position, a repetition at ply 12.
inline const std::string kShuffleKings = cycling("5i5h 5a5b 5h5i 5b5a");
inline const std::string kResign = "echo bestmove resign";

// The engine logs what it is told to `name`.log.
inline match::EngineSpec mock_spec(const TempDir& folder, const std::string& name,
                                   const std::string& on_go, const std::string& words = "depth=1") {
  mock_engine(folder / name, on_go);
  return match::parse_engine_spec("/bin/sh name=" + name + " 'arg=" + (folder / name).string() +
                                  "' " + words);
}

inline std::string text_of(const std::filesystem::path& path) { return read_file(path, 1 << 24); }

inline int occurrences(std::string_view text, std::string_view part) {
  int count = 0;
  for (auto at = text.find(part); at != std::string_view::npos; at = text.find(part, at + 1))
    ++count;
  return count;
}

}  // namespace yomikiri::test
