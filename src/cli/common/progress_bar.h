#pragma once

#include <string>

#include "base/progress.h"
#include "base/stopwatch.h"

namespace yomikiri::cli {

// Shows progress, rate and time left on stderr: one redrawn line on a terminal, or with
// --progress a new line every few seconds.
class ProgressBar {
 public:
  explicit ProgressBar(bool forced);
  ProgressBar(const ProgressBar&) = delete;
  ProgressBar& operator=(const ProgressBar&) = delete;
  ~ProgressBar() { clear(); }

  // Empty when nothing is to be shown.
  ProgressCallback callback();

  // Call before printing anything else.
  void clear();

 private:
  void show(const Progress& progress);

  bool on_terminal_;
  bool forced_;
  bool drawn_ = false;
  std::string stage_;
  Stopwatch stage_clock_;
  double shown_at_ = 0;
};

}  // namespace yomikiri::cli
