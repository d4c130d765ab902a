#pragma once

#include <filesystem>
#include <functional>
#include <mutex>
#include <optional>
#include <string>
#include <string_view>

#include "base/os/job_thread.h"
#include "player/loader.h"
#include "usi/go.h"
#include "usi/inbox.h"
#include "usi/options.h"

namespace yomikiri::usi {

// Room for the longest game that a "position" may give.
inline constexpr std::size_t kMaxLineBytes = std::size_t{1} << 20;

// One conversation with a GUI. Commands are carried out in order, on a thread of the session's.
class Session {
 public:
  // Gets one or more whole lines, and never from two threads at once.
  using Writer = std::function<void(std::string_view)>;

  // `home` is the program's folder, where networks and books are also looked for.
  explicit Session(Writer write, std::filesystem::path home = {});
  Session(const Session&) = delete;
  Session& operator=(const Session&) = delete;

  // The end of input: what was asked for is finished, and a search with no limit is stopped.
  ~Session();

  // Returns at once. False after "quit".
  bool receive(std::string line);

 private:
  void work();
  void carry_out(std::string_view line);

  void identify();
  void get_ready();
  void set_position(std::string_view arguments);
  void go(std::string_view arguments);
  void go_mate(std::optional<std::int64_t> milliseconds);
  void ponderhit(std::string_view arguments);
  void stop();
  void evaluate();

  // These throw InputError if the network cannot be had, or the last "position" was refused.
  void apply_options(bool recheck_files);
  const Game& game() const;

  void start_thinking();
  void run_search(int pv_interval_ms);
  void answer(const search::Result& result);
  void release_held_answer();
  void finish_search();
  void forget_game();

  void say(const std::vector<std::string>& lines);
  void tell(std::string_view text);
  void report_errors(const std::function<void()>& action);

  Writer write_;
  std::mutex write_mutex_;
  Inbox inbox_;
  Options options_;
  player::Loader loader_;
  player::Player player_;

  std::optional<Game> game_ = Game();  // Empty after a "position" that was refused
  search::Limits limits_;              // Of the last "go"
  Game searched_game_;                 // A copy, as the next "position" may come during the search
  int multi_pv_ = 1;

  // An answer that needed no search, kept until "stop" or "ponderhit" allows it.
  std::optional<search::Result> held_answer_;
  bool is_game_over_ = false;

  JobThread search_thread_;
  Thread worker_;  // Last, so that it ends first
};

}  // namespace yomikiri::usi
