// What the parts of yomikiri._native share. That module is private but for Position: the Python
// files beside it check the arguments, and hold the types of the results.
#pragma once

#include <pybind11/pybind11.h>
#include <pybind11/stl.h>

#include <chrono>
#include <concepts>
#include <exception>
#include <functional>
#include <initializer_list>
#include <span>
#include <string_view>

#include "yomikiri/search.h"
#include "yomikiri/training_data.h"

namespace yomikiri::python {

namespace py = pybind11;

void bind_position(py::module_& module);
void bind_games(py::module_& module);
void bind_training_data(py::module_& module);
void bind_players(py::module_& module);
void bind_counts_and_mates(py::module_& module);
void bind_review(py::module_& module);

// Valid while `text` lives. A lone surrogate is a ValueError.
std::string_view utf8_of(const py::str& text);

// Bytes that are not UTF-8, as a file's name or an engine may give, are replaced.
py::str text_of(std::string_view bytes);

// Sets the Python error, to a class of yomikiri.errors.
void raise_as(const char* type, const std::exception& error) noexcept;

// Each move's text is made once, and shared from then on.
py::list move_list(std::span<const MoveCode> codes);

py::object outcome_name(Position::Outcome outcome);  // None while the game goes on
const char* piece_letters(Position::PieceType type);
std::string square_name(Position::Square square);
TrainingFormat training_format(const py::str& name);

struct Field {
  template <typename Value>
  Field(const char* key, const Value& held) : name(key), value(py::cast(held)) {}
  template <std::derived_from<py::object> Value>
  Field(const char* key, const Value& held) : name(key), value(held) {}

  const char* name;
  py::object value;
};

// An instance of a class of yomikiri.results.
py::object result(const char* type, std::initializer_list<Field> fields);

template <typename Item, typename Convert>
py::list list_of(const std::vector<Item>& items, Convert convert) {
  py::list list;
  for (const Item& item : items) list.append(convert(item));
  return list;
}

// The bytes of an object with the buffer protocol, which cannot be resized meanwhile.
class Bytes {
 public:
  explicit Bytes(const py::handle& object, bool is_written = false);
  Bytes(const Bytes&) = delete;
  Bytes& operator=(const Bytes&) = delete;
  ~Bytes() { PyBuffer_Release(&view_); }

  template <typename Item>
  std::span<Item> items() const {
    return {static_cast<Item*>(view_.buf), static_cast<std::size_t>(view_.len) / sizeof(Item)};
  }
  std::string_view text() const { return {items<char>().data(), items<char>().size()}; }

 private:
  Py_buffer view_{};
};

// A call that lets other Python threads run, and notices Ctrl-C.
class LongCall {
 public:
  // Runs `work` without the GIL. What a signal's handler raised outranks what `work` throws.
  void run(const std::function<void()>& work);

  // For `work` to ask often, on the caller's thread.
  bool is_interrupted();
  void throw_if_interrupted();

  static inline unsigned long main_thread = 0;  // The only one in which Python handles signals

 private:
  static constexpr std::chrono::milliseconds kBetweenLooks{100};  // Getting the GIL may take 5.

  bool gets_signals_ = false;
  std::chrono::steady_clock::time_point next_look_;
  std::exception_ptr raised_;
};

// Keeps a second thread, or a callback, out of an object that is at work. The GIL guards the flag.
class SoleUse {
 public:
  SoleUse(bool& is_busy, const char* what);
  SoleUse(const SoleUse&) = delete;
  SoleUse& operator=(const SoleUse&) = delete;
  ~SoleUse() { is_busy_ = false; }

 private:
  bool& is_busy_;
};

// Warnings that were met without the GIL.
class Warnings {
 public:
  std::function<void(std::string_view)> sink() {
    return [this](std::string_view text) { texts_.emplace_back(text); };
  }
  void issue();

 private:
  std::vector<std::string> texts_;
};

// From what yomikiri._arguments makes.
SearchLimits limits_of(const py::dict& limits);
PlayerOptions player_options_of(const py::dict& options);

}  // namespace yomikiri::python
