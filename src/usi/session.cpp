#include "usi/session.h"

#include <fmt/core.h>

#include <algorithm>
#include <new>

#include "base/build_info.h"
#include "base/stopwatch.h"
#include "base/text.h"
#include "usi/go_mate.h"
#include "usi/go_perft.h"
#include "usi/replies.h"
#include "yomikiri/error.h"

namespace yomikiri::usi {
namespace {

struct CommandLine {
  std::string_view command;
  std::string_view arguments;
};

CommandLine split_command(std::string_view line) {
  line = trim(without_byte_order_mark(line));
  const std::size_t end = std::min(line.find_first_of(" \t"), line.size());
  return {line.substr(0, end), line.substr(end)};
}

// Zero stands for no limit.
template <typename Number>
Number tighter_limit(Number a, Number b) {
  return a == 0 || b == 0 ? std::max(a, b) : std::min(a, b);
}

}  // namespace

Session::Session(Writer write, std::filesystem::path home)
    : write_(std::move(write)),
      options_(search::list_tunables({})),
      loader_(std::move(home), [this](std::string_view text) { tell(text); }),
      player_({}, [this](std::string_view text) { tell(text); }),
      worker_([this] { work(); }) {}

Session::~Session() { inbox_.close(); }

bool Session::receive(std::string line) {
  const std::string_view command = split_command(line).command;
  const Inbox::Kind kind = command == "quit"                            ? Inbox::kQuit
                           : command == "stop" || command == "gameover" ? Inbox::kStop
                                                                        : Inbox::kOrdinary;
  inbox_.post(std::move(line), kind);
  return kind != Inbox::kQuit;
}

void Session::work() {
  while (const std::optional<std::string> line = inbox_.take()) {
    report_errors([&] { carry_out(*line); });
  }
  finish_search();
}

void Session::carry_out(std::string_view line) {
  const auto [command, arguments] = split_command(line);
  if (line.size() > kMaxLineBytes) {
    if (command == "position") game_.reset();
    throw InputError(fmt::format("a line is longer than the limit of {} bytes", kMaxLineBytes));
  }
  if (command == "position") {
    set_position(arguments);
  } else if (command == "go") {
    go(arguments);
  } else if (command == "stop" || command == "quit") {
    stop();
  } else if (command == "ponderhit") {
    ponderhit(arguments);
  } else if (command == "usi") {
    identify();
  } else if (command == "setoption") {
    options_.set(arguments);
  } else if (command == "isready") {
    get_ready();
  } else if (command == "usinewgame") {
    finish_search();
    forget_game();
  } else if (command == "gameover") {
    stop();
    is_game_over_ = true;
  } else if (command == "eval") {
    evaluate();
  } else if (!command.empty()) {
    throw InputError(fmt::format("unknown command {}", quote(command)));
  }
}

void Session::identify() {
  std::vector<std::string> lines = {fmt::format("id name Yomikiri {}", version()),
                                    "id author The Yomikiri project"};
  std::ranges::move(options_.declarations(), std::back_inserter(lines));
  lines.emplace_back("usiok");
  say(lines);
}

// Clearing a large table takes time, and after "usinewgame" the clock may already be running.
void Session::get_ready() {
  if (!inbox_.is_searching()) {
    report_errors([&] {
      search_thread_.wait();
      if (is_game_over_) forget_game();
      apply_options(true);
      player_.prepare();
    });
  }
  say({"readyok"});
}

void Session::forget_game() {
  player_.new_game();
  is_game_over_ = false;
}

void Session::apply_options(bool recheck_files) {
  const OptionValues& values = options_.values();
  player::Options options = values.player;
  options.search.network = loader_.network(values.named_network(), recheck_files);
  options.search.fv_scale = loader_.fv_scale(values.player.search.fv_scale);
  const auto access = values.book_on_the_fly ? Book::Access::kOnDisk : Book::Access::kLoaded;
  options.book = loader_.book(values.named_book(), access, recheck_files);
  options.opening = values.own_book ? opening_names()[values.opening] : kNoOpening;
  if (values.seed != 0) options.search.seed = values.seed;
  player_.set_options(std::move(options));
}

void Session::set_position(std::string_view arguments) {
  game_.reset();
  game_ = parse_game(arguments);
}

const Game& Session::game() const {
  if (!game_) throw InputError("there is no position, as the last one was refused");
  return *game_;
}

void Session::evaluate() {
  const OptionValues& values = options_.values();
  const auto network = loader_.network(values.named_network(), false);
  Evaluator evaluator(network, loader_.fv_scale(values.player.search.fv_scale));
  evaluator.reset(game().board());
  tell(fmt::format("eval {}", evaluator.evaluate(game().board())));
}

void Session::go(std::string_view arguments) {
  finish_search();
  GoRequest request = parse_go(arguments, game_ ? game_->board() : Board());
  if (!request.complaint.empty()) tell("warning: " + request.complaint);
  if (request.mate) {
    go_mate(request.mate_ms);
  } else if (request.perft_depth) {
    // Scripts send "quit" straight after, so only "stop" cuts a count short.
    say(perft_lines(game().board(), *request.perft_depth, options_.values().player.search,
                    [this] { return inbox_.holds_stop(); }));
  } else {
    limits_ = std::move(request.limits);
    multi_pv_ = options_.values().player.search.multi_pv;
    // A fault is answered by resigning: a move from another position or evaluation would hide it.
    held_answer_.emplace();
    report_errors([&] { start_thinking(); });
    if (!limits_.infinite && !limits_.ponder) release_held_answer();
  }
}

void Session::go_mate(std::optional<std::int64_t> milliseconds) {
  // At the end of the input nobody can send "stop" any more.
  constexpr double kSecondsWithoutInput = 10;
  const Stopwatch clock;
  const auto is_stopped = [&] {
    return inbox_.holds_stop_or_quit() ||
           (!milliseconds && clock.seconds() > kSecondsWithoutInput && inbox_.is_closed());
  };
  std::string answer = "checkmate timeout";
  report_errors([&] {
    const OptionValues& values = options_.values();
    player::Options options = player_.options();  // The solver needs no network and no book.
    options.search.threads = values.player.search.threads;
    options.search.hash_mib = values.player.search.hash_mib;
    player_.set_options(std::move(options));
    answer = checkmate_line(player_, game().board(),
                            {milliseconds, values.shortest_mate, is_stopped,
                             [this](const std::string& line) { say({line}); }});
  });
  say({answer});
}

void Session::start_thinking() {
  const Stopwatch started;  // Loading a file that "isready" has not seen costs the clock too.
  apply_options(false);
  const OptionValues& values = options_.values();
  limits_.depth = tighter_limit(limits_.depth, std::min(values.depth_limit, search::kMaxDepth));
  limits_.nodes = tighter_limit<std::uint64_t>(limits_.nodes, values.nodes_limit);
  searched_game_ = game();
  held_answer_ = player_.begin(searched_game_, limits_, started);
  if (held_answer_) return tell("book move");

  // In analysis a line that was held back might be the last for a long time.
  const int interval = limits_.infinite ? 0 : values.pv_interval_ms;
  inbox_.set_searching(true);
  search_thread_.start([this, interval] { run_search(interval); });
}

void Session::run_search(int pv_interval_ms) {
  std::int64_t due = pv_interval_ms;
  search::Result result;
  report_errors([&] {
    result = player_.run([&](const search::Info& info) {
      if (info.milliseconds < due) return;
      due = info.milliseconds + pv_interval_ms;
      say(info_lines(info, multi_pv_));
    });
  });
  inbox_.set_searching(false);  // First, as the GUI may act on "bestmove" at once.
  report_errors([&] { answer(result); });
}

void Session::answer(const search::Result& result) {
  std::vector<std::string> lines = info_lines(result, multi_pv_);
  lines.push_back(bestmove_line(result));
  say(lines);
}

void Session::release_held_answer() {
  if (held_answer_) answer(*held_answer_);
  held_answer_.reset();
}

void Session::ponderhit(std::string_view arguments) {
  if (!limits_.ponder) return;
  limits_.ponder = false;
  const GoRequest request = parse_go(arguments, Board());
  if (!request.complaint.empty()) tell("warning: " + request.complaint);
  if (request.limits.clock) limits_.clock = request.limits.clock;
  player_.ponderhit(request.limits.clock);
  if (!limits_.infinite) release_held_answer();
}

void Session::stop() {
  player_.stop();
  search_thread_.wait();
  release_held_answer();
}

// A script sends its next command without waiting, and still wants the search that it asked for.
void Session::finish_search() {
  if (has_limit(limits_) && !limits_.ponder) inbox_.wait_for_result_or_interruption();
  stop();
}

void Session::say(const std::vector<std::string>& lines) {
  std::string text;
  for (const std::string& line : lines) text.append(line).push_back('\n');
  const std::lock_guard lock(write_mutex_);
  if (!text.empty()) write_(text);
}

void Session::tell(std::string_view text) { say({info_string(text)}); }

void Session::report_errors(const std::function<void()>& action) {
  try {
    action();
  } catch (const std::bad_alloc&) {
    tell("error: out of memory");
  } catch (const std::exception& error) {
    tell(fmt::format("error: {}", error.what()));
  }
}

}  // namespace yomikiri::usi
