#pragma once

#include <functional>
#include <string_view>

namespace yomikiri {

// How far one stage of a long job has come.
struct Progress {
  std::string_view stage;  // "depth 8"
  std::string_view unit;   // What `done` counts: "nodes", "games"
  double fraction = 0;     // From 0 to 1
  double done = 0;
};

// May be empty. It is never called from two threads at once.
using ProgressCallback = std::function<void(const Progress&)>;

}  // namespace yomikiri
