#pragma once

#include <algorithm>
#include <cmath>
#include <limits>
#include <vector>

namespace yomikiri {

// Maps values to pixels, over a range of round numbers that holds all the values it was shown.
class PlotAxis {
 public:
  PlotAxis(double first_pixel, double last_pixel) : first_(first_pixel), last_(last_pixel) {}

  void include(double value) {
    if (!std::isfinite(value)) return;
    least_ = std::min(least_, value);
    most_ = std::max(most_, value);
  }

  std::vector<double> ticks() const {
    if (least_ > most_) return {0, 1};
    const double span = most_ > least_ ? most_ - least_ : most_ != 0 ? std::abs(most_) : 1;
    const double unit = std::pow(10, std::floor(std::log10(span / 5)));
    const double step = unit * (span <= 8 * unit    ? 1
                                : span <= 16 * unit ? 2
                                : span <= 40 * unit ? 5
                                                    : 10);
    const double first = std::floor(least_ / step + 1e-9);
    std::vector<double> ticks = {first * step};
    while (ticks.size() < 2 || ticks.back() < most_ - 1e-9 * step) {
      ticks.push_back((first + static_cast<double>(ticks.size())) * step);
    }
    return ticks;
  }

  double pixel(double value) const {
    const std::vector<double> all = ticks();
    return std::lerp(first_, last_, (value - all.front()) / (all.back() - all.front()));
  }

 private:
  double first_;
  double last_;
  double least_ = std::numeric_limits<double>::infinity();
  double most_ = -std::numeric_limits<double>::infinity();
};

}  // namespace yomikiri
