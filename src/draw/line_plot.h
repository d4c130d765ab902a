#pragma once

#include <string>
#include <vector>

namespace yomikiri {

struct PlotPoint {
  double x;
  double y;  // A point that is not a number is left out
};

struct PlotLine {
  std::string name;
  std::vector<PlotPoint> points;
};

struct LinePlot {
  std::string title;
  std::string x_label;
  std::string y_label;
  std::vector<PlotLine> lines;
};

std::string to_svg(const LinePlot& plot);

}  // namespace yomikiri
