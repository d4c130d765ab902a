#include "review/analysis/analyst.h"

#include <fmt/core.h>

namespace yomikiri::review {
namespace {

class OwnAnalyst final : public Analyst {
 public:
  OwnAnalyst(search::Settings settings, std::string network_name, player::Notice notice)
      : player_({std::move(settings)}, std::move(notice)), network_name_(std::move(network_name)) {}

  std::string name() override {
    const Network& network = player_.options().search.evaluation();
    const std::string known_as = has_built_in_network() ? "built-in" : network_name_;
    return known_as.empty() ? network.description()
                            : fmt::format("{} ({})", known_as, network.description());
  }

  bool has_built_in_network() const override {
    return &player_.options().search.evaluation() == built_in_network().get();
  }

  void new_game() override {
    player_.prepare();
    player_.new_game();
  }

  Effort glance(const Effort& /*mean*/) const override { return {.nodes = 2000}; }

  std::vector<Line> search(const Game& game, const SearchOrder& order) override {
    if (player::Options options = player_.options(); options.search.multi_pv != order.lines) {
      options.search.multi_pv = order.lines;
      player_.set_options(std::move(options));
    }
    player_.prepare();
    search::Limits limits;
    limits.movetime_ms = order.effort.milliseconds;
    limits.nodes = static_cast<std::uint64_t>(order.effort.nodes);
    limits.depth = order.effort.depth;
    limits.search_moves = order.among;
    limits.is_stopped = order.is_stopped;
    std::vector<Line> lines;
    for (const search::Line& line : player_.search(game, limits).lines) {
      lines.push_back({search::is_mate(line.score)
                           ? Value::searched_mate(search::mate_plies(line.score))
                           : Value::estimate(search::to_centipawns(line.score)),
                       line.pv});
    }
    return lines;
  }

 private:
  player::Player player_;
  std::string network_name_;
};

}  // namespace

std::unique_ptr<Analyst> own_analyst(search::Settings settings, std::string network_name,
                                     player::Notice notice) {
  settings.draw_value = {0, 0};
  return std::make_unique<OwnAnalyst>(std::move(settings), std::move(network_name),
                                      std::move(notice));
}

}  // namespace yomikiri::review
