// The USI options: their names, their ranges, and what each one sets.
#pragma once

#include <cstdint>
#include <functional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "player/loader.h"

namespace yomikiri::usi {

// With these values a missing file is no fault: GUIs send every option, changed or not.
inline constexpr std::string_view kDefaultEvalDir = "eval";
inline constexpr std::string_view kDefaultBookDir = "book";
inline constexpr std::string_view kDefaultBookFile = "standard_book.db";

struct OptionValues {
  player::Options player;  // Without its network, its books and its seed
  std::int64_t seed = 0;   // 0: different every run
  std::int64_t nodes_limit = 0;
  int depth_limit = 0;
  int pv_interval_ms = 0;
  bool shortest_mate = true;

  std::string eval_file;
  std::string eval_dir{kDefaultEvalDir};

  int opening = 0;  // In opening_names()
  bool own_book = true;
  std::string book_dir{kDefaultBookDir};
  std::string book_file{kDefaultBookFile};
  bool book_on_the_fly = false;

  player::NamedFile named_network() const;
  player::NamedFile named_book() const;
};

class Options {
 public:
  explicit Options(std::vector<search::Tunable> tunables = {});
  Options(const Options&) = delete;
  Options& operator=(const Options&) = delete;

  const OptionValues& values() const { return values_; }

  // The "option name ..." lines.
  std::vector<std::string> declarations() const;

  // Takes what follows "setoption". Throws InputError, and then changes nothing.
  void set(std::string_view arguments);

 private:
  struct Option {
    std::string name;
    std::string declaration;  // "spin default 1 min 1 max 8"
    std::string expected;     // "a whole number from 1 to 8"
    std::function<bool(std::string_view)> assign;
  };

  void add_search_options();
  void add_book_options();

  // The default is what `target` holds now.
  template <typename Number>
  void add_spin(std::string_view name, Number& target, std::int64_t lowest, std::int64_t highest);
  template <typename Enum>
  void add_combo(std::string_view name, Enum& target, std::span<const std::string_view> choices);
  void add_check(std::string_view name, bool& target);
  void add_path(std::string_view name, std::string_view type, std::string& target);

  OptionValues values_;
  std::vector<Option> options_;
};

}  // namespace yomikiri::usi
