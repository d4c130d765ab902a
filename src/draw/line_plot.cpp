#include "draw/line_plot.h"

#include <fmt/core.h>

#include <array>

#include "base/text.h"
#include "draw/plot_axis.h"

namespace yomikiri {
namespace {

constexpr double kPlotWidth = 640;
constexpr double kPlotHeight = 380;
constexpr double kPlotLeft = 84;
constexpr double kPlotRight = kPlotWidth - 24;
constexpr double kPlotTop = 64;
constexpr double kPlotBottom = kPlotHeight - 50;

// Okabe and Ito's, which the colour-blind can tell apart.
constexpr std::array<std::string_view, 4> kLineColors = {"#0072b2", "#d55e00", "#009e73",
                                                         "#cc79a7"};

std::string plot_text(double x, double y, std::string_view attributes, std::string_view text) {
  return fmt::format("<text x=\"{:.1f}\" y=\"{:.1f}\" {}>{}</text>\n", x, y, attributes,
                     escape_markup(text));
}

std::string plot_grid(const PlotAxis& across, const PlotAxis& up) {
  std::string svg;
  for (const double tick : across.ticks()) {
    const double x = across.pixel(tick);
    svg += fmt::format("<path d=\"M{:.1f} {}V{}\" stroke=\"#ddd\"/>\n", x, kPlotTop, kPlotBottom);
    svg += plot_text(x, kPlotBottom + 18, "text-anchor=\"middle\"", fmt::format("{:g}", tick));
  }
  for (const double tick : up.ticks()) {
    const double y = up.pixel(tick);
    svg += fmt::format("<path d=\"M{} {:.1f}H{}\" stroke=\"#ddd\"/>\n", kPlotLeft, y, kPlotRight);
    svg += plot_text(kPlotLeft - 6, y + 4, "text-anchor=\"end\"", fmt::format("{:g}", tick));
  }
  return svg;
}

std::string plot_line(const PlotLine& line, std::string_view color, const PlotAxis& across,
                      const PlotAxis& up) {
  std::string points;
  std::string dots;
  for (const PlotPoint& point : line.points) {
    if (!std::isfinite(point.y)) continue;
    const double x = across.pixel(point.x);
    const double y = up.pixel(point.y);
    points += fmt::format("{:.1f},{:.1f} ", x, y);
    dots += fmt::format("<circle cx=\"{:.1f}\" cy=\"{:.1f}\" r=\"3\" fill=\"{}\"/>\n", x, y, color);
  }
  return fmt::format("<polyline points=\"{}\" fill=\"none\" stroke=\"{}\" stroke-width=\"2\"/>\n{}",
                     points, color, dots);
}

}  // namespace

std::string to_svg(const LinePlot& plot) {
  PlotAxis across(kPlotLeft, kPlotRight);
  PlotAxis up(kPlotBottom, kPlotTop);
  for (const PlotLine& line : plot.lines) {
    for (const PlotPoint& point : line.points) {
      across.include(point.x);
      up.include(point.y);
    }
  }
  std::string svg = fmt::format(
      "<svg xmlns=\"http://www.w3.org/2000/svg\" viewBox=\"0 0 {0} {1}\" width=\"{0}\" "
      "height=\"{1}\" font-family=\"sans-serif\" font-size=\"13\">\n"
      "<rect width=\"{0}\" height=\"{1}\" fill=\"#fff\"/>\n",
      kPlotWidth, kPlotHeight);
  svg += plot_text(kPlotLeft, 26, "font-size=\"16\"", plot.title);
  svg += plot_text((kPlotLeft + kPlotRight) / 2, kPlotHeight - 10, "text-anchor=\"middle\"",
                   plot.x_label);
  svg += plot_text(-(kPlotTop + kPlotBottom) / 2, 18,
                   "text-anchor=\"middle\" transform=\"rotate(-90)\"", plot.y_label);
  svg += plot_grid(across, up);
  double legend_x = kPlotLeft;
  for (std::size_t i = 0; i < plot.lines.size(); ++i) {
    const std::string_view color = kLineColors[i % kLineColors.size()];
    svg += plot_line(plot.lines[i], color, across, up);
    svg += plot_text(legend_x, 50, fmt::format("fill=\"{}\"", color), "● " + plot.lines[i].name);
    legend_x += 30 + 7 * static_cast<double>(plot.lines[i].name.size());
  }
  return svg + "</svg>\n";
}

}  // namespace yomikiri
