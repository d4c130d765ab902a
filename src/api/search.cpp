#include "yomikiri/search.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

#include "api/access.h"
#include "base/text.h"
#include "player/player.h"
#include "shogi/moves/legal_move.h"

namespace yomikiri {
namespace {

SearchResult result_so_far(const search::Info& info) {
  SearchResult result;
  result.nodes = info.nodes;
  result.milliseconds = info.milliseconds;
  for (const search::Line& line : info.lines)
    result.lines.push_back(public_line(line.pv, line.score, line.depth));
  if (info.lines.empty()) return result;
  const std::vector<std::string>& moves = result.lines.front().moves;
  result.best_move = moves.front();
  if (moves.size() > 1) result.ponder_move = moves[1];
  return result;
}

std::string known_opening(std::string_view name) {
  if (std::ranges::count(opening_names(), name) > 0) return std::string(name);
  throw InputError(fmt::format("the opening must be one of {}, not {}",
                               fmt::join(opening_names(), ", "), quote(name)));
}

}  // namespace

std::vector<Opening> openings() {
  std::vector<Opening> list;
  for (const Strategy& strategy : strategies()) {
    list.push_back({std::string(strategy.id), std::string(strategy.english),
                    std::string(strategy.japanese), strategy.rook == Strategy::kRanging});
  }
  return list;
}

SearchLine public_line(std::span<const Move> moves, int score, int depth) {
  SearchLine line{usi_words(moves), depth, search::to_centipawns(score), {}};
  if (search::is_mate(score)) line.mate_plies = search::mate_plies(score);
  return line;
}

search::Settings inner_settings(const PlayerOptions& options) {
  search::Settings settings;
  settings.threads = options.threads;
  settings.hash_mib =
      static_cast<std::int64_t>(std::clamp<std::size_t>(options.hash_mib, 1, search::kMaxHashMib));
  settings.fv_scale = std::clamp(options.fv_scale, kDefaultFvScale, kMaxFvScale);
  if (!options.network_bytes.empty()) {
    Companions companions{.eval_options = options.eval_options_bytes};
    if (!options.progress_bytes.empty()) companions.progress = options.progress_bytes;
    settings.network = parse_network(options.network_bytes, "the network", companions);
  } else if (!options.network.empty()) {
    settings.network = load_network(options.network);
  }
  settings.seed = options.seed;
  settings.network_delay_ms = settings.network_delay2_ms = std::max(options.move_overhead_ms, 0);
  return settings;
}

search::Limits inner_limits(const SearchLimits& limits) {
  search::Limits inner;
  inner.depth = limits.depth;
  inner.nodes = limits.nodes;
  inner.movetime_ms = limits.milliseconds;
  inner.is_stopped = limits.is_stopped;
  if (const auto& clock = limits.clock) {
    inner.clock = {{clock->black_ms, clock->white_ms},
                   {clock->black_increment_ms, clock->white_increment_ms},
                   clock->byoyomi_ms};
  }
  return inner;
}

struct Player::State {
  State(player::Options options, player::Notice notice)
      : player(std::move(options), std::move(notice)) {}

  void change(int search::Settings::*setting, int value) {
    player::Options options = player.options();
    options.search.*setting = value;
    player.set_options(std::move(options));
  }

  player::Player player;
};

Player::Player(const PlayerOptions& options) {
  player::Options inner{inner_settings(options)};
  inner.search.multi_pv = options.lines;
  inner.search.skill_level = options.skill;
  inner.opening = known_opening(options.opening);
  inner.book_policy.last_move_number = options.book_moves;
  if (!options.book.empty()) {
    inner.book = std::make_shared<Book>(options.book);
    const std::string& warning = inner.book->warning();
    if (options.on_notice && !warning.empty()) options.on_notice("warning: " + warning);
  }
  state_ = std::make_unique<State>(std::move(inner), options.on_notice);
  state_->player.prepare();
}

Player::Player(Player&&) noexcept = default;
Player& Player::operator=(Player&&) noexcept = default;
Player::~Player() = default;

SearchResult Player::search(const Position& position, const SearchLimits& limits,
                            const Callback& on_iteration) {
  const Game game = PositionAccess::game(position);  // A copy, which the callback cannot change
  search::Limits inner = inner_limits(limits);
  for (const std::string& move : limits.moves)
    inner.search_moves.push_back(parse_legal_move(game.board(), move));
  search::InfoCallback on_info;
  if (on_iteration) on_info = [&](const search::Info& info) { on_iteration(result_so_far(info)); };
  const search::Result found = state_->player.search(game, inner, on_info);

  SearchResult result = result_so_far(found);
  result.best_move = found.usi_text();
  result.ponder_move = found.ponder ? to_usi(found.ponder) : "";
  result.from_book = found.from_book;
  return result;
}

int Player::evaluate(const Position& position) {
  return search::to_centipawns(state_->player.evaluate(PositionAccess::game(position).board()));
}

void Player::stop() { state_->player.stop(); }
void Player::set_skill(int skill) { state_->change(&search::Settings::skill_level, skill); }
void Player::set_lines(int lines) { state_->change(&search::Settings::multi_pv, lines); }
void Player::new_game() { state_->player.new_game(); }

void Player::set_opening(std::string_view opening) {
  player::Options options = state_->player.options();
  options.opening = known_opening(opening);
  state_->player.set_options(std::move(options));
}

std::string Player::network_description() const {
  return state_->player.options().search.evaluation().description();
}

}  // namespace yomikiri
