#include "workflows/training.h"

#include "base/io/files.h"
#include "draw/line_plot.h"

namespace yomikiri::workflows {
namespace {

std::string loss_plot(std::span<const train::EpochLoss> losses) {
  LinePlot plot{"Loss", "epoch", "mean squared error", {{"training", {}}, {"held-out games", {}}}};
  double epoch = 0;
  for (const train::EpochLoss& loss : losses) {
    plot.lines[0].points.push_back({++epoch, loss.training});
    plot.lines[1].points.push_back({epoch, loss.held_out});
  }
  return to_svg(plot);
}

}  // namespace

train::TrainingReport train_and_plot(const train::TrainingPlan& plan,
                                     const std::optional<std::filesystem::path>& plot,
                                     const train::TrainingObserver& observer) {
  train::TrainingObserver plotting = observer;
  plotting.on_epoch = [&](std::span<const train::EpochLoss> losses) {
    if (plot) write_file(*plot, loss_plot(losses));
    if (observer.on_epoch) observer.on_epoch(losses);
  };
  train::TrainingReport report = train::train_network(plan, plotting);
  if (plot && report.positions_learned == 0) write_file(*plot, loss_plot(report.losses));
  return report;
}

}  // namespace yomikiri::workflows
