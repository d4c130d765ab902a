#include "yomikiri/usi_engine.h"

#include <fmt/core.h>

#include <algorithm>
#include <atomic>
#include <future>

#include "api/access.h"
#include "base/encoding.h"
#include "base/os/job_thread.h"
#include "base/os/signals.h"
#include "base/stopwatch.h"
#include "base/text.h"
#include "client/command_line.h"
#include "client/usi_client.h"
#include "search/score.h"
#include "shogi/moves/movegen.h"

namespace yomikiri {
namespace {

using std::chrono::milliseconds;

constexpr milliseconds kEnginePoll(20);
constexpr milliseconds kGraceAfterStop(3000);

milliseconds wait_of(double seconds) {
  return milliseconds(static_cast<std::int64_t>(1000 * (seconds > 0 ? std::min(seconds, 1e9) : 0)));
}

std::string go_line(const Position& position, const SearchLimits& limits) {
  std::string line = "go";
  if (const auto& clock = limits.clock) {
    line += fmt::format(" btime {} wtime {}", clock->black_ms, clock->white_ms);
    line +=
        clock->black_increment_ms > 0 || clock->white_increment_ms > 0
            ? fmt::format(" binc {} winc {}", clock->black_increment_ms, clock->white_increment_ms)
            : fmt::format(" byoyomi {}", clock->byoyomi_ms);
  } else if (limits.milliseconds > 0) {
    line += fmt::format(" btime 0 wtime 0 byoyomi {}", limits.milliseconds);
  }
  if (limits.nodes > 0) line += fmt::format(" nodes {}", limits.nodes);
  if (limits.depth > 0) line += fmt::format(" depth {}", limits.depth);
  if (line == "go") line += " infinite";
  if (!limits.moves.empty()) line += " searchmoves";
  for (const std::string& move : limits.moves) line += ' ' + position.parse_move(move).usi();
  return line;
}

// The most that the limits let a move take.
std::optional<milliseconds> longest_move(const SearchLimits& limits) {
  if (const auto& clock = limits.clock) {
    return milliseconds(std::max(clock->black_ms + clock->black_increment_ms,
                                 clock->white_ms + clock->white_increment_ms) +
                        clock->byoyomi_ms);
  }
  return limits.milliseconds > 0 ? std::optional(milliseconds(limits.milliseconds)) : std::nullopt;
}

// Gathers what the engine says of one search.
class SearchListener {
 public:
  explicit SearchListener(const Board& root) : root_(root) {}

  const SearchResult& result() const { return result_; }

  // Returns whether a line of play has changed.
  bool read_info(std::string_view text) {
    read_info_line(text, report_);
    result_.nodes = report_.nodes.value_or(0);
    result_.milliseconds = clock_.milliseconds();
    const std::optional<ReportedLine> said = parse_scored_line(text);
    if (!said || said->rank < 1 || said->rank > std::ssize(result_.lines) + 1) return false;
    const bool is_new = said->rank > std::ssize(result_.lines);
    SearchLine line{legal_start_of(said->moves), said->depth.value_or(0), said->score.value, {}};
    if (line.moves.empty() || (said->is_bound && !is_new)) return false;
    if (const int plies = said->score.value; said->score.is_mate) {
      const int within = std::clamp(plies, -search::kMaxPly, search::kMaxPly);
      line.centipawns =
          search::to_centipawns(plies > 0 ? search::mate_in(within) : search::mated_in(-within));
      line.mate_plies = plies;
    }
    (is_new ? result_.lines.emplace_back() : result_.lines[said->rank - 1]) = std::move(line);
    result_.best_move = result_.lines.front().moves.front();
    return true;
  }

  // False if the move is not legal.
  bool read_best_move(std::string_view text) {
    read_info("");
    take_word(text);
    std::vector<std::string> moves = {std::string(take_word(text))};
    if (take_word(text) == "ponder") moves.emplace_back(take_word(text));
    const std::vector<std::string> legal = legal_start_of(moves);
    result_.best_move = moves.front();
    result_.ponder_move = legal.size() == 2 ? legal.back() : "";
    return !legal.empty() || moves.front() == "resign" || moves.front() == "win";
  }

 private:
  // Engines end a line with words such as "rep_draw".
  std::vector<std::string> legal_start_of(std::vector<std::string> words) const {
    Board board = root_;
    std::size_t length = 0;
    for (; length < words.size(); ++length) {
      const std::optional<Move> move = parse_usi_move(words[length]);
      if (!move || !is_legal(board, *move)) break;
      board.play(*move);
    }
    words.resize(length);
    return words;
  }

  Board root_;
  Stopwatch clock_;
  SearchReport report_;
  SearchResult result_;
};

}  // namespace

class UsiEngine::State {
 public:
  State(const std::filesystem::path& program, UsiEngineOptions given)
      : name(program.filename().string()), settings_(std::move(given)) {
    std::vector<std::string> words = settings_.arguments;
    const std::filesystem::path file = locate_program(program.string(), settings_.folder);
    words.insert(words.begin(), file.string());
    if (settings_.folder.empty() && program.has_parent_path())
      settings_.folder = file.parent_path();
    await([&] {
      client_ = std::make_unique<UsiClient>(join_command_line(words), settings_.folder,
                                            wait_of(settings_.timeout_seconds),
                                            [this] { return is_cancelled_.load(); });
    });
    name = to_utf8(client_->name().empty() ? name : client_->name());
    for (const DeclaredOption& option : client_->options()) {
      options.push_back(
          {option.name, option.type, option.default_value, option.min, option.max, option.choices});
    }
  }

  // Runs `action`, and ends the engine if it misbehaves.
  template <typename Action>
  auto guarded(Action action) {
    try {
      return action();
    } catch (const EngineFault& fault) {
      fail(fault.what());
    } catch (const os::Interrupted&) {
      fail("was stopped before it was ready");
    }
  }

  UsiClient& client() {
    if (!client_) throw EngineError(last_words_);
    return *client_;
  }

  void wait_until_ready() {
    std::vector<std::string> warnings;
    try {
      await([&] { warnings = client().wait_until_ready(); });
    } catch (const InputError& error) {
      throw InputError(fmt::format("engine {}: {}", quote(name), error.what()));
    }
    is_ready = true;
    if (settings_.on_warning) std::ranges::for_each(warnings, settings_.on_warning);
  }

  SearchResult search(const Position& position, const SearchLimits& limits,
                      const Player::Callback& on_info) {
    SearchListener listener(PositionAccess::game(position).board());
    client().send(position.usi() + '\n' + go_line(position, limits));
    const std::optional<milliseconds> longest = longest_move(limits);
    Deadline deadline =
        longest ? deadline_in(*longest + wait_of(settings_.timeout_seconds)) : kNoDeadline;
    std::exception_ptr thrown;  // It waits until the engine has stopped.
    for (bool has_stopped = false;;) {
      const std::string line = client().read_line(deadline_in(kEnginePoll)).value_or("");
      if (trim(line).starts_with("bestmove")) {
        if (thrown) std::rethrow_exception(thrown);
        if (listener.read_best_move(line)) return listener.result();
        throw EngineError(fmt::format("engine {} answered {}, which is no legal move in {}",
                                      quote(name), quote_line(line), position.sfen()));
      }
      try {
        if (listener.read_info(line) && on_info && !thrown) on_info(listener.result());
      } catch (...) {
        thrown = std::current_exception();
      }
      if (!has_stopped && (thrown || (limits.is_stopped && limits.is_stopped()))) {
        has_stopped = true;
        client().send("stop");
        deadline = deadline_in(kGraceAfterStop);
      }
      if (std::chrono::steady_clock::now() > deadline) fail("gave no move in time");
    }
  }

  std::string name;
  std::vector<UsiOption> options;
  bool is_ready = false;

 private:
  [[noreturn]] void fail(std::string_view what) {
    if (client_) client_->kill();
    client_.reset();
    last_words_ = fmt::format("engine {} {}", quote(name), what);
    throw EngineError(last_words_);
  }

  // Runs a job that may take long on the parent thread, while the caller's stays free to cancel it.
  void await(const std::function<void()>& job) {
    const auto task = std::make_shared<std::packaged_task<void()>>(job);
    std::future<void> done = task->get_future();
    parent_.start([task] { (*task)(); });
    while (done.wait_for(kEnginePoll) != std::future_status::ready) {
      if (settings_.is_stopped && settings_.is_stopped()) is_cancelled_ = true;
    }
    is_cancelled_ = false;
    guarded([&] { done.get(); });
  }

  UsiEngineOptions settings_;
  std::atomic<bool> is_cancelled_ = false;
  std::string last_words_;
  JobThread parent_;  // Linux kills a child when the thread that made it ends.
  std::unique_ptr<UsiClient> client_;
};

UsiEngine::UsiEngine(const std::filesystem::path& program, UsiEngineOptions options)
    : state_(std::make_unique<State>(program, std::move(options))) {}
UsiEngine::UsiEngine(UsiEngine&&) noexcept = default;
UsiEngine& UsiEngine::operator=(UsiEngine&&) noexcept = default;
UsiEngine::~UsiEngine() = default;

const std::string& UsiEngine::name() const { return state_->name; }
const std::vector<UsiOption>& UsiEngine::options() const { return state_->options; }

void UsiEngine::set_option(std::string_view name, std::string_view value) {
  state_->guarded([&] { state_->client().set_option(name, value); });
  state_->is_ready = false;
}

void UsiEngine::wait_until_ready() { state_->wait_until_ready(); }

void UsiEngine::new_game() {
  wait_until_ready();
  send("usinewgame");
}

SearchResult UsiEngine::search(const Position& position, const SearchLimits& limits,
                               const Player::Callback& on_info) {
  if (!state_->is_ready) new_game();
  return state_->guarded([&] { return state_->search(position, limits, on_info); });
}

void UsiEngine::send(std::string_view line) {
  state_->guarded([&] { state_->client().send(line); });
}

std::optional<std::string> UsiEngine::read_line(double seconds) {
  const auto line =
      state_->guarded([&] { return state_->client().read_line(deadline_in(wait_of(seconds))); });
  return line ? std::optional(to_utf8(*line)) : std::nullopt;
}

}  // namespace yomikiri
