#include <algorithm>

#include "support.h"
#include "yomikiri/records.h"

namespace yomikiri::python {
namespace {

py::list python_line(const std::vector<RecordMove>& line) {
  return list_of(line, [](const RecordMove& entry) {
    return result("RecordMove", {{"move", entry.move},
                                 {"milliseconds", entry.milliseconds},
                                 {"score", entry.score()},
                                 {"comment", text_of(entry.comment)},
                                 {"bookmark", text_of(entry.bookmark)},
                                 {"ending", text_of(entry.ending)},
                                 {"is_foul", entry.is_foul},
                                 {"variations", list_of(entry.variations, python_line)}});
  });
}

template <typename Value>
Value field_of(const py::handle& entry, const char* name, const char* wanted) {
  try {
    return entry.attr(name).cast<Value>();
  } catch (const py::cast_error&) {
    throw InputError(std::string("a RecordMove's ") + name + " must be " + wanted);
  }
}

std::vector<RecordMove> inner_line(const py::handle& line, int depth) {
  constexpr int kDeepest = 500;  // A list may also hold itself.
  if (depth > kDeepest) throw InputError("variations are nested deeper than 500");
  const py::object record_move = py::module_::import("yomikiri.results").attr("RecordMove");
  if (py::isinstance<py::str>(line)) throw py::type_error("a line is a list of moves, not a str");
  std::vector<RecordMove> moves;
  for (const py::handle entry : line) {
    RecordMove& move = moves.emplace_back();
    if (py::isinstance<py::str>(entry)) {
      move.move = utf8_of(entry.cast<py::str>());
      continue;
    }
    if (!py::isinstance(entry, record_move))
      throw py::type_error("a line holds str and RecordMove");
    move.move = field_of<std::string>(entry, "move", "text");
    move.milliseconds =
        field_of<std::optional<std::int64_t>>(entry, "milliseconds", "a whole number");
    move.comment = field_of<std::string>(entry, "comment", "text");
    move.bookmark = field_of<std::string>(entry, "bookmark", "text");
    move.ending = field_of<std::string>(entry, "ending", "text");
    move.is_foul = field_of<bool>(entry, "is_foul", "a bool");
    const auto score = field_of<std::optional<int>>(entry, "score", "a whole number of 32 bits");
    if (score && score != move.score()) move.set_score(*score);
    for (const py::handle variation : entry.attr("variations")) {
      move.variations.push_back(inner_line(variation, depth + 1));
    }
  }
  return moves;
}

ParsedGame make_game(const Position& position, const py::object& line, const py::str& black,
                     const py::str& white, int outcome, const py::dict& headers,
                     const py::str& comment) {
  GameRecord record{position, std::string(utf8_of(black)), std::string(utf8_of(white)),
                    static_cast<Position::Outcome>(outcome)};
  for (const auto& [key, value] : headers) {
    record.headers[std::string(utf8_of(py::str(key)))] = utf8_of(py::str(value));
  }
  record.comment = utf8_of(comment);
  for (RecordMove& move : inner_line(line, 0)) {
    try {
      if (!move.move.empty() && !move.is_foul)
        move.move = record.position.parse_move(move.move).usi();
    } catch (const InputError& error) {
      throw InputError("move " + std::to_string(record.position.move_number()) + ": " +
                       error.what());
    }
    record.play(std::move(move));
  }
  return ParsedGame(record);
}

class PythonGameReader {
 public:
  PythonGameReader(const py::bytes& source, bool is_path) {
    std::string bytes = source;
    LongCall().run([&] {
      reader_ = std::make_unique<GameReader>(
          is_path ? GameReader::of_file(bytes, warnings_.sink())
                  : GameReader::of_bytes(std::move(bytes), warnings_.sink()));
    });
  }

  std::optional<ParsedGame> next() {
    const SoleUse use(is_busy_, "reader");
    std::optional<ParsedGame> game;
    LongCall().run([&] { game = reader_->next(); });
    warnings_.issue();
    return game;
  }

 private:
  Warnings warnings_;
  std::unique_ptr<GameReader> reader_;
  bool is_busy_ = false;
};

py::bytes written_games(const std::vector<ParsedGame>& games, const py::str& format) {
  const std::string_view name = utf8_of(format);
  Warnings warnings;
  std::string bytes;
  LongCall().run([&] { bytes = write_games(games, name, warnings.sink()); });
  warnings.issue();
  return bytes;
}

}  // namespace

void bind_games(py::module_& module) {
  py::class_<ParsedGame>(module, "ParsedGame", py::module_local())
      .def(py::init(&make_game))
      .def("position", &ParsedGame::position)
      .def("start_sfen", &ParsedGame::start_sfen)
      .def("headers", &ParsedGame::headers)
      .def("ending", &ParsedGame::ending)
      .def("milliseconds", &ParsedGame::milliseconds)
      .def("scores", &ParsedGame::scores)
      .def("moves", [](const ParsedGame& game) { return move_list(game.move_codes()); })
      .def("outcome", [](const ParsedGame& game) { return outcome_name(game.outcome()); })
      .def("comment", [](const ParsedGame& game) { return text_of(game.comment()); })
      .def("line", [](const ParsedGame& game) { return python_line(game.line()); })
      .def("player", [](const ParsedGame& game, bool is_black) {
        return text_of(game.player(is_black ? Position::Color::kBlack : Position::Color::kWhite));
      });
  py::class_<PythonGameReader>(module, "GameReader", py::module_local())
      .def(py::init<const py::bytes&, bool>())
      .def("next", &PythonGameReader::next);
  module.def("write_games", written_games);
  module.def("save_file", [](const std::string& path, const py::object& content) {
    const Bytes bytes(content);
    LongCall().run([&] { save_file(path, bytes.text()); });
  });
}

}  // namespace yomikiri::python
