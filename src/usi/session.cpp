#include "usi/session.h"

#include <fmt/core.h>

#include <algorithm>
#include <new>
#include <random>

#include "base/build_info.h"
#include "base/stopwatch.h"
#include "base/text.h"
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
      options_(engine_.tunables()),
      resources_(std::move(home), [this](std::string_view text) { tell(text); }),
      random_(std::random_device{}()),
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
      engine_.wait();
      if (is_game_over_) forget_game();
      apply_options(true);
    });
  }
  say({"readyok"});
}

void Session::forget_game() {
  engine_.new_game();
  is_game_over_ = false;
}

void Session::apply_options(bool recheck_files) {
  const OptionValues& values = options_.values();
  search::Settings settings = values.settings;
  if (is_solving_) settings.hash_mib = 1;
  settings.network = resources_.network(values, recheck_files);
  settings.fv_scale = resources_.fv_scale(values);
  resources_.book(values, recheck_files);
  if (values.seed != 0) settings.seed = values.seed;
  if (values.seed != seed_) random_ = Random(settings.seed.value_or(std::random_device{}()));
  seed_ = values.seed;
  for (const search::Tunable& tunable : values.tunables) {
    engine_.set_tunable(tunable.name, tunable.value);
  }
  if (const auto message = engine_.configure(settings)) tell("warning: " + *message);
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
  const auto network = resources_.network(values, false);
  Evaluator evaluator(network, resources_.fv_scale(values));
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
    say(perft_lines(game().board(), *request.perft_depth, options_.values().settings,
                    [this] { return inbox_.holds_stop(); }));
  } else {
    limits_ = std::move(request.limits);
    multi_pv_ = options_.values().settings.multi_pv;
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
    is_solving_ = true;
    search::Settings idle = engine_.settings();
    idle.hash_mib = 1;
    engine_.configure(idle);
    answer = mate_search_.answer(game().board(), milliseconds, options_.values(), is_stopped,
                                 [this](const std::string& line) { say({line}); });
  });
  say({answer});
}

void Session::start_thinking() {
  const Stopwatch started;  // Taking the table back from the mate solver costs the clock too.
  mate_search_.release_memory();
  is_solving_ = false;
  apply_options(false);
  if (const std::optional<search::Result> result = consult_book()) {
    held_answer_ = result;
  } else {
    start_search(started);
    held_answer_.reset();
  }
}

std::optional<search::Result> Session::consult_book() {
  const Game& position = game();
  const Book* book = resources_.book(options_.values(), false);
  if (book == nullptr || limits_.infinite || !limits_.search_moves.empty()) return std::nullopt;
  BookCandidates candidates;
  report_errors(
      [&] { candidates = book_candidates(*book, position, options_.values().book_policy); });
  if (!candidates.objection.empty()) {
    tell(fmt::format("the book's moves here are {}", candidates.objection));
  }
  if (candidates.moves.empty()) return std::nullopt;
  tell("book move");
  return book_result(pick_book_move(candidates.moves, random_));
}

void Session::start_search(Stopwatch started) {
  const OptionValues& values = options_.values();
  limits_.depth = tighter_limit(limits_.depth, std::min(values.depth_limit, search::kMaxDepth));
  limits_.nodes = tighter_limit<std::uint64_t>(limits_.nodes, values.nodes_limit);

  search::Callbacks callbacks;
  // In analysis a line that was held back might be the last for a long time.
  const int interval = limits_.infinite ? 0 : values.pv_interval_ms;
  callbacks.on_info = [this, interval, due = std::int64_t{interval}](const auto& info) mutable {
    if (info.milliseconds < due) return;
    due = info.milliseconds + interval;
    say(info_lines(info, multi_pv_));
  };
  callbacks.on_result = [this](const search::Result& result) {
    inbox_.set_searching(false);  // First, as the GUI may act on "bestmove" at once.
    answer(result);
  };
  inbox_.set_searching(true);
  try {
    engine_.start(game(), limits_, std::move(callbacks), started);
  } catch (...) {
    inbox_.set_searching(false);
    throw;
  }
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
  engine_.ponderhit(request.limits.clock);
  if (!limits_.infinite) release_held_answer();
}

void Session::stop() {
  engine_.stop();
  engine_.wait();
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
