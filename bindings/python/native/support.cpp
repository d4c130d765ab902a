#include "support.h"

#include <array>
#include <utility>

namespace yomikiri::python {

std::string_view utf8_of(const py::str& text) {
  Py_ssize_t size = 0;
  const char* bytes = PyUnicode_AsUTF8AndSize(text.ptr(), &size);
  if (bytes == nullptr) throw py::error_already_set();
  return {bytes, static_cast<std::size_t>(size)};
}

py::str text_of(std::string_view bytes) {
  PyObject* text = PyUnicode_DecodeUTF8(bytes.data(), std::ssize(bytes), "replace");
  if (text == nullptr) throw py::error_already_set();
  return py::reinterpret_steal<py::str>(text);
}

void raise_as(const char* type, const std::exception& error) noexcept {
  try {
    const py::object python_type = py::module_::import("yomikiri.errors").attr(type);
    PyErr_SetObject(python_type.ptr(), text_of(error.what()).ptr());
  } catch (const std::exception&) {
    PyErr_NoMemory();
  }
}

py::list move_list(std::span<const MoveCode> codes) {
  static std::array<PyObject*, 1 << 16> texts{};  // Guarded by the GIL, and never freed
  py::list list(codes.size());
  PyObject** items = PySequence_Fast_ITEMS(list.ptr());
  for (const MoveCode code : codes) {
    PyObject* text = texts[code];
    if (text == nullptr) text = texts[code] = py::str(move_text(code)).release().ptr();
    Py_INCREF(text);
    *items++ = text;
  }
  return list;
}

py::object outcome_name(Position::Outcome outcome) {
  if (outcome == Position::Outcome::kOngoing) return py::none();
  constexpr std::array kNames = {"", "black-wins", "white-wins", "draw"};
  return py::str(kNames[static_cast<int>(outcome)]);
}

const char* piece_letters(Position::PieceType type) {
  constexpr std::array kLetters = {"P", "L",  "N",  "S",  "B",  "R",  "G",
                                   "K", "+P", "+L", "+N", "+S", "+B", "+R"};
  return kLetters[static_cast<int>(type)];
}

std::string square_name(Position::Square square) {
  return {static_cast<char>('0' + square.file), static_cast<char>('a' + square.rank - 1)};
}

TrainingFormat training_format(const py::str& name) {
  const std::string_view text = utf8_of(name);
  if (text == "psv") return TrainingFormat::kPackedSfenValue;
  if (text == "hcpe") return TrainingFormat::kHcpe;
  if (text == "plain") return TrainingFormat::kPlain;
  throw InputError("the format must be 'psv' or 'hcpe', not " + std::string(py::repr(name)));
}

py::object result(const char* type, std::initializer_list<Field> fields) {
  py::dict arguments;
  for (const Field& field : fields) arguments[field.name] = field.value;
  return py::module_::import("yomikiri.results").attr(type)(**arguments);
}

Bytes::Bytes(const py::handle& object, bool is_written) {
  if (PyObject_GetBuffer(object.ptr(), &view_, is_written ? PyBUF_WRITABLE : PyBUF_SIMPLE) != 0) {
    throw py::error_already_set();
  }
}

// Not by a scoped guard: a daemon thread ends where it asks for the GIL after Python has finished,
// and that may not happen in a destructor.
void LongCall::run(const std::function<void()>& work) {
  gets_signals_ = PyThread_get_thread_ident() == main_thread;
  next_look_ = std::chrono::steady_clock::now() + kBetweenLooks;
  std::exception_ptr thrown;
  PyThreadState* state = PyEval_SaveThread();
  try {
    work();
  } catch (const std::exception&) {
    thrown = std::current_exception();
  }
  PyEval_RestoreThread(state);
  if (raised_) thrown = std::exchange(raised_, nullptr);
  if (thrown) std::rethrow_exception(thrown);
}

bool LongCall::is_interrupted() {
  if (raised_ || !gets_signals_) return raised_ != nullptr;
  const auto now = std::chrono::steady_clock::now();
  if (now < next_look_) return false;
  next_look_ = now + kBetweenLooks;
  const py::gil_scoped_acquire gil;
  if (PyErr_CheckSignals() != 0) raised_ = std::make_exception_ptr(py::error_already_set());
  return raised_ != nullptr;
}

void LongCall::throw_if_interrupted() {
  if (is_interrupted()) std::rethrow_exception(raised_);
}

SoleUse::SoleUse(bool& is_busy, const char* what) : is_busy_(is_busy) {
  if (std::exchange(is_busy, true)) {
    throw std::runtime_error(std::string("this ") + what + " is busy with another call");
  }
}

void Warnings::issue() {
  for (const std::string& text : std::exchange(texts_, {})) {
    py::module_::import("yomikiri.errors").attr("warn")(text_of(text));
  }
}

SearchLimits limits_of(const py::dict& limits) {
  SearchLimits inner;
  inner.depth = limits["depth"].cast<int>();
  inner.nodes = limits["nodes"].cast<std::uint64_t>();
  inner.milliseconds = limits["milliseconds"].cast<std::int64_t>();
  if (const auto times = limits["clock"].cast<std::vector<std::int64_t>>(); !times.empty()) {
    inner.clock = {times.at(0), times.at(1), times.at(2), times.at(3), times.at(4)};
  }
  inner.moves = limits["moves"].cast<std::vector<std::string>>();
  return inner;
}

PlayerOptions player_options_of(const py::dict& options) {
  PlayerOptions inner;
  inner.threads = options["threads"].cast<int>();
  inner.hash_mib = options["hash_mib"].cast<std::size_t>();
  inner.lines = options["lines"].cast<int>();
  inner.network = options["network"].cast<std::string>();
  inner.fv_scale = options["fv_scale"].cast<int>();
  return inner;
}

}  // namespace yomikiri::python
