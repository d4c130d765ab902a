#include "cli/common/progress_bar.h"

#include <fmt/core.h>

#include <algorithm>
#include <cstdio>

#include "base/os/system.h"

namespace yomikiri::cli {
namespace {

std::string with_metric_prefix(double amount) {
  constexpr std::string_view kPrefixes[] = {"", "k", "M", "G", "T", "P"};
  std::size_t prefix = 0;
  for (; amount >= 999.5 && prefix + 1 < std::size(kPrefixes); ++prefix) amount /= 1000;
  return fmt::format("{:.3g}{}", amount, kPrefixes[prefix]);
}

std::string time_left(double seconds, double fraction) {
  if (fraction <= 0) return "-:--";
  const auto left = static_cast<long long>(std::min(seconds * (1 - fraction) / fraction, 1e12));
  if (left < 3600) return fmt::format("{}:{:02}", left / 60, left % 60);
  return fmt::format("{}:{:02}:{:02}", left / 3600, left / 60 % 60, left % 60);
}

}  // namespace

ProgressBar::ProgressBar(bool forced) : on_terminal_(os::is_terminal(stderr)), forced_(forced) {}

ProgressCallback ProgressBar::callback() {
  if (!on_terminal_ && !forced_) return {};
  return [this](const Progress& progress) { show(progress); };
}

void ProgressBar::clear() {
  if (drawn_) std::fputs("\r\033[K", stderr);
  drawn_ = false;
}

void ProgressBar::show(const Progress& progress) {
  if (progress.stage != stage_) {
    stage_ = progress.stage;
    stage_clock_ = {};
    shown_at_ = 0;
  }
  const double seconds = std::max(stage_clock_.seconds(), 1e-6);
  const bool due = seconds - shown_at_ >= (on_terminal_ ? 0.1 : 2.0);
  if (!due && (on_terminal_ || progress.fraction < 1)) return;
  shown_at_ = seconds;

  constexpr int kWidth = 20;
  const double fraction = std::clamp(progress.fraction, 0.0, 1.0);
  const std::string line = fmt::format(
      "{} [{:<{}}] {:3.0f}%  {} {}/s  {} left", stage_,
      std::string(static_cast<std::size_t>(fraction * kWidth), '#'), kWidth, 100 * fraction,
      with_metric_prefix(progress.done / seconds), progress.unit, time_left(seconds, fraction));
  std::fputs((on_terminal_ ? "\r" + line + "\033[K" : line + "\n").c_str(), stderr);
  drawn_ = on_terminal_;
}

}  // namespace yomikiri::cli
