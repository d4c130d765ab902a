#include <cctype>

#include "support.h"

namespace yomikiri::python {
namespace {

using PositionClass = py::class_<Position>;

const py::detail::type_info* position_type_info = nullptr;  // Set once, on import

// Position has no move constructor, and this spares it a copy.
template <typename Make>
std::unique_ptr<Position> on_heap(Make make) {
  return std::unique_ptr<Position>(new Position(make()));
}

Position::Color color_named(const py::str& name) {
  const std::string_view text = utf8_of(name);
  if (text == "black") return Position::Color::kBlack;
  if (text == "white") return Position::Color::kWhite;
  throw InputError("a side is 'black' or 'white', not " + std::string(py::repr(name)));
}

py::object piece_at(const Position& position, Position::Square square) {
  const std::optional<Position::Piece> piece = position.at(square);
  if (!piece) return py::none();
  std::string letters = piece_letters(piece->type);
  if (piece->color == Position::Color::kWhite) letters.back() = std::tolower(letters.back());
  return py::str(letters);
}

py::object piece_on(const Position& position, const py::str& square) {
  const std::string_view text = utf8_of(square);
  if (text.size() != 2 || text[0] < '1' || text[0] > '9' || text[1] < 'a' || text[1] > 'i') {
    throw InputError(std::string(py::repr(square)) + " is no square from '1a' to '9i'");
  }
  return piece_at(position, {text[0] - '0', text[1] - 'a' + 1});
}

py::dict all_pieces(const Position& position) {
  py::dict pieces;
  for (int index = 0; index < 81; ++index) {
    const Position::Square square{index / 9 + 1, index % 9 + 1};
    const py::object piece = piece_at(position, square);
    if (!piece.is_none()) pieces[py::str(square_name(square))] = piece;
  }
  return pieces;
}

py::dict hand_of(const Position& position, const py::str& side) {
  const Position::Color color = color_named(side);
  py::dict hand;
  for (int index = 0; index <= static_cast<int>(Position::PieceType::kGold); ++index) {
    const auto type = static_cast<Position::PieceType>(index);
    if (const int count = position.in_hand(color, type)) hand[piece_letters(type)] = count;
  }
  return hand;
}

py::object described_move(const Position& position, const py::str& text) {
  const Position::Move move = position.parse_move(utf8_of(text));
  return result("Move",
                {{"usi", move.usi()},
                 {"origin", move.from ? std::optional(square_name(*move.from)) : std::nullopt},
                 {"destination", square_name(move.to)},
                 {"piece", piece_letters(move.piece)},
                 {"promotes", move.promotes},
                 {"captured", move.captured ? piece_letters(*move.captured) : nullptr}});
}

// The two calls of a playout bypass pybind11, whose dispatch costs more than their work.
template <typename Call>
PyObject* called_directly(PyObject* self, Call call) {
  try {
    const auto holder =
        reinterpret_cast<py::detail::instance*>(self)->get_value_and_holder(position_type_info);
    if (!holder.holder_constructed()) throw InputError("the Position was never initialised");
    return call(*holder.value_ptr<Position>()).release().ptr();
  } catch (py::error_already_set& error) {
    error.restore();
  } catch (const InputError& error) {
    raise_as("InputError", error);
  } catch (const std::exception&) {
    PyErr_NoMemory();
  }
  return nullptr;
}

PyObject* legal_moves_method(PyObject* self, PyObject*) {
  return called_directly(self, [](const Position& position) {
    Position::MoveBuffer buffer;
    return move_list(position.legal_move_codes(buffer));
  });
}

PyObject* play_method(PyObject* self, PyObject* move) {
  if (PyUnicode_Check(move) == 0) {
    return PyErr_Format(PyExc_TypeError, "a move is a str, not %s", Py_TYPE(move)->tp_name);
  }
  return called_directly(self, [move](Position& position) {
    position.play(utf8_of(py::reinterpret_borrow<py::str>(move)));
    return py::none();
  });
}

void bind_playouts(PositionClass& type) {
  static PyMethodDef methods[] = {
      {"legal_moves", legal_moves_method, METH_NOARGS,
       "legal_moves($self, /)\n--\n\nEvery legal move, in USI notation."},
      {"play", play_method, METH_O,
       "play($self, move, /)\n--\n\nPlays a move in USI, Japanese, western or CSA notation. An "
       "illegal one is an InputError."}};
  position_type_info = py::detail::get_type_info(typeid(Position));
  for (PyMethodDef& method : methods) {
    PyObject* descriptor = PyDescr_NewMethod(reinterpret_cast<PyTypeObject*>(type.ptr()), &method);
    if (descriptor == nullptr) throw py::error_already_set();
    type.attr(method.ml_name) = py::reinterpret_steal<py::object>(descriptor);
  }
}

void bind_making(PositionClass& type) {
  type.def(py::init([](const py::str& text) { return std::make_unique<Position>(utf8_of(text)); }),
           py::arg("text") = "startpos");
  type.def_static(
      "from_handicap", [](const py::str& name) { return Position::from_handicap(utf8_of(name)); },
      py::arg("name"), "The start of a handicap game, such as '2-piece' or '二枚落ち'.");
  type.def_static(
      "unpack",
      [](const py::object& packed, const py::str& format) {
        return on_heap(
            [&] { return unpack_position(Bytes(packed).text(), training_format(format)); });
      },
      py::arg("packed"), py::arg("format") = "psv",
      "The position in 32 bytes of a 'psv' or 'hcpe' record.");
  type.def(
      "pack",
      [](const Position& self, const py::str& format) {
        return py::bytes(pack_position(self, training_format(format)));
      },
      py::arg("format") = "psv", "The 32 bytes that a 'psv' or 'hcpe' record holds it in.");
  const auto copy = [](const Position& self) { return std::make_unique<Position>(self); };
  type.def("copy", copy, "A copy, with the moves that led here.");
  type.def("__copy__", copy);
  type.def("__deepcopy__", [copy](const Position& self, const py::object&) { return copy(self); });
  type.def("__reduce__", [](const py::object& self) {
    const auto& position = self.cast<const Position&>();
    return py::make_tuple(py::type::of(self), py::make_tuple(position.usi()),
                          py::getattr(self, "__dict__", py::none()));
  });
  type.def(
      "__eq__",
      [](const Position& self, const Position* other) {
        return other != nullptr && self == *other;
      },
      py::is_operator());
  type.def("__hash__", [](const Position& self) { return static_cast<py::ssize_t>(self.key()); });
}

void bind_state(PositionClass& type) {
  type.def("sfen", &Position::sfen, "The position as SFEN.");
  type.def("start_sfen", &Position::start_sfen, "The position before all its moves.");
  type.def("usi", &Position::usi, "The USI command: 'position startpos moves 7g7f'.");
  type.def("moves", &Position::moves, "The moves that led here.");
  type.def("move_number", &Position::move_number, "The number of the next move.");
  type.def(
      "side_to_move", [](const Position& self) { return self.black_to_move() ? "black" : "white"; },
      "'black' or 'white'.");
  type.def("at", piece_on, py::arg("square"),
           "The piece on a square such as '7g', as in SFEN ('P', '+r'), or None.");
  type.def("pieces", all_pieces, "The pieces on the board, by square.");
  type.def("hand", hand_of, py::arg("side"),
           "The counts in the hand of 'black' or 'white': {'P': 2}.");
  type.def("key", &Position::key, "A 64-bit hash of the board, the hands and the side to move.");
  type.def("in_check", &Position::in_check, "Whether the side to move is in check.");
  type.def(
      "outcome", [](const Position& self) { return outcome_name(self.outcome()); },
      "'black-wins', 'white-wins' or 'draw', by mate or repetition; None while the game goes on.");
  type.def("end_reason", &Position::end_reason,
           "'ongoing', 'no-legal-move', 'repetition' or 'perpetual-check'.");
  type.def("occurrences", &Position::occurrences,
           "How often the game has had this position, now included.");
  type.def("can_declare", &Position::can_declare,
           "Whether the side to move wins by the 27-point rule.");
}

void bind_moves(PositionClass& type) {
  const auto notation = [&](const char* name,
                            std::string (Position::*write)(std::string_view) const,
                            const char* doc) {
    type.def(
        name,
        [write](const Position& self, const py::str& move) { return (self.*write)(utf8_of(move)); },
        py::arg("move"), doc);
  };
  notation("japanese", &Position::japanese, "A legal move as in '▲７六歩'.");
  notation("western", &Position::western, "A legal move as in 'P-7f'.");
  notation("csa", &Position::csa, "A legal move as in '+7776FU'.");
  type.def(
      "is_legal",
      [](const Position& self, const py::str& move) { return self.is_legal(utf8_of(move)); },
      py::arg("move"), "Whether the text is a legal move, in any notation.");
  type.def("parse_move", described_move, py::arg("move"),
           "The parts of a legal move, in any notation.");
  type.def(
      "play_all", [](Position& self, const py::str& moves) { self.play_all(utf8_of(moves)); },
      py::arg("moves"), "Plays all of '7g7f 3c3d' or '▲７六歩△３四歩', or else none of it.");
  type.def(
      "undo",
      [](Position& self) {
        if (!self.undo()) throw InputError("there is no move to take back");
      },
      "Takes back the last move.");
}

void bind_drawing(PositionClass& type) {
  type.def("diagram", &Position::diagram, py::arg("ascii") = false,
           "The board as lines of text, in Japanese or in letters.");
  type.def("svg", &Position::svg, py::arg("ascii") = false, "The board as an SVG picture.");
  type.def("_repr_svg_", [](const Position& self) { return self.svg(); });
  type.def("__str__", [](const Position& self) { return self.diagram(); });
  type.def("__repr__", [](const Position& self) { return "Position('" + self.sfen() + "')"; });
}

}  // namespace

void bind_position(py::module_& module) {
  PositionClass type(module, "Position", py::module_local(),
                     R"(A position, with the moves that led to it.

It is made from 'startpos' or an SFEN, with or without 'moves ...'; or from the text of a diagram
or a record. Positions are equal if their boards, hands and sides to move are. They hash alike, so
put a copy() in a set or a dict if you will play on.)");
  type.attr("__module__") = "yomikiri";
  bind_making(type);
  bind_state(type);
  bind_moves(type);
  bind_playouts(type);
  bind_drawing(type);
  module.def(
      "move_code", [](const py::str& move) { return move_code(utf8_of(move)); }, py::arg("move"));
  module.def("move_text", move_text, py::arg("code"));
  module.def("handicaps", [] {
    return list_of(Position::handicaps(),
                   [](const Position::Handicap& handicap) { return handicap.name; });
  });
}

}  // namespace yomikiri::python
