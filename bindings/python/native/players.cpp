// Our player, and other engines.
#include <atomic>

#include "support.h"
#include "yomikiri/usi_engine.h"

namespace yomikiri::python {
namespace {

py::object python_search_line(const SearchLine& line) {
  return result("SearchLine", {{"moves", line.moves},
                               {"depth", line.depth},
                               {"centipawns", line.centipawns},
                               {"mate_plies", line.mate_plies}});
}

py::object python_search_result(const SearchResult& found) {
  return result("SearchResult",
                {{"best_move", found.best_move},
                 {"ponder_move", found.ponder_move.empty() ? nullptr : found.ponder_move.c_str()},
                 {"lines", list_of(found.lines, python_search_line)},
                 {"nodes", found.nodes},
                 {"seconds", static_cast<double>(found.milliseconds) / 1000},
                 {"from_book", found.from_book}});
}

// One call at a time works on an engine, without the GIL. Only stop() may come meanwhile.
template <typename Engine>
class Driver {
 public:
  void stop() { is_stopping_ = true; }

  py::object search(const Position& position, const py::dict& limits, const py::object& callback) {
    const Position root = position;  // Another thread may play on in the original.
    SearchLimits inner = limits_of(limits);
    inner.is_stopped = [this] { return is_stopping_ || call_.is_interrupted(); };
    Player::Callback on_iteration;
    if (!callback.is_none()) {
      on_iteration = [&](const SearchResult& so_far) {
        const py::gil_scoped_acquire gil;
        callback(python_search_result(so_far));
      };
    }
    SearchResult found;
    use([&](Engine& engine) { found = engine.search(root, inner, on_iteration); });
    return python_search_result(found);
  }

  void new_game() { use(&Engine::new_game); }

 protected:
  void run(const std::function<void()>& work) {
    const SoleUse sole(is_busy_, "engine");
    is_stopping_ = false;
    call_.run(work);
    warnings_.issue();
  }

  void use(const std::function<void(Engine&)>& work) {
    run([&] {
      if (!engine_) throw EngineError("the engine is closed");
      work(*engine_);
    });
  }

  LongCall call_;
  Warnings warnings_;
  std::unique_ptr<Engine> engine_;

 private:
  std::atomic<bool> is_stopping_ = false;
  bool is_busy_ = false;
};

class PythonPlayer : public Driver<Player> {
 public:
  explicit PythonPlayer(const py::dict& options) {
    PlayerOptions inner = player_options_of(options);
    inner.skill = options["skill"].cast<int>();
    inner.book = options["book"].cast<std::string>();
    inner.book_moves = options["book_moves"].cast<int>();
    inner.opening = utf8_of(options["opening"]);
    inner.seed = options["seed"].cast<std::optional<std::uint64_t>>();
    inner.on_notice = warnings_.sink();
    run([&] {
      engine_ = std::make_unique<Player>(inner);
      network = engine_->network_description();
    });
  }

  int evaluate(const Position& position) {
    const Position copy = position;
    int score = 0;
    use([&](Player& player) { score = player.evaluate(copy); });
    return score;
  }

  void evaluate_records(const py::object& records, const py::str& format, std::size_t first_index,
                        const py::object& out) {
    const Bytes source(records);
    const Bytes target(out, true);
    const TrainingRecords view(source.text(), training_format(format), first_index);
    use([&](Player& player) {
      for (std::size_t index = 0; std::int32_t & score : target.items<std::int32_t>()) {
        score = player.evaluate(view.position(index++));
      }
    });
  }

  void configure(int skill, int lines) {
    use([&](Player& player) {
      player.set_skill(skill);
      player.set_lines(lines);
    });
  }

  std::string network;
};

class PythonUsiEngine : public Driver<UsiEngine> {
 public:
  PythonUsiEngine(const std::string& program, const std::vector<std::string>& arguments,
                  const std::string& folder, double timeout) {
    const UsiEngineOptions settings{arguments, folder, timeout,
                                    [this] { return call_.is_interrupted(); }, warnings_.sink()};
    run([&] { engine_ = std::make_unique<UsiEngine>(program, settings); });
    name = text_of(engine_->name());
    options = list_of(engine_->options(), [](const UsiOption& option) {
      return result("UsiOption", {{"name", text_of(option.name)},
                                  {"type", text_of(option.type)},
                                  {"default", text_of(option.default_value)},
                                  {"min", option.min},
                                  {"max", option.max},
                                  {"choices", list_of(option.choices, text_of)}});
    });
  }

  void set_option(const std::string& option, const std::string& value) {
    use([&](UsiEngine& engine) { engine.set_option(option, value); });
  }
  void wait_until_ready() { use(&UsiEngine::wait_until_ready); }
  void send(const std::string& line) {
    use([&](UsiEngine& engine) { engine.send(line); });
  }
  py::object read_line(double seconds) {
    std::optional<std::string> line;
    use([&](UsiEngine& engine) { line = engine.read_line(seconds); });
    return line ? py::object(text_of(*line)) : py::none();
  }
  void close() {
    run([&] { engine_.reset(); });
  }

  py::object name;
  py::object options;
};

}  // namespace

void bind_players(py::module_& module) {
  py::class_<PythonPlayer>(module, "Player", py::module_local())
      .def(py::init<const py::dict&>())
      .def("search", &PythonPlayer::search)
      .def("stop", &PythonPlayer::stop)
      .def("new_game", &PythonPlayer::new_game)
      .def("evaluate", &PythonPlayer::evaluate)
      .def("evaluate_records", &PythonPlayer::evaluate_records)
      .def("configure", &PythonPlayer::configure)
      .def("network", [](const PythonPlayer& player) { return text_of(player.network); });
  py::class_<PythonUsiEngine>(module, "UsiEngine", py::module_local())
      .def(py::init<const std::string&, const std::vector<std::string>&, const std::string&,
                    double>())
      .def("search", &PythonUsiEngine::search)
      .def("stop", &PythonUsiEngine::stop)
      .def("new_game", &PythonUsiEngine::new_game)
      .def("set_option", &PythonUsiEngine::set_option)
      .def("wait_until_ready", &PythonUsiEngine::wait_until_ready)
      .def("send", &PythonUsiEngine::send)
      .def("read_line", &PythonUsiEngine::read_line)
      .def("close", &PythonUsiEngine::close)
      .def("name", [](const PythonUsiEngine& engine) { return engine.name; })
      .def("options", [](const PythonUsiEngine& engine) { return engine.options; });
}

}  // namespace yomikiri::python
