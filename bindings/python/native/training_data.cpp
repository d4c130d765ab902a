// Arrays come and go by the buffer protocol, so the module suits every version of NumPy.
#include "support.h"

namespace yomikiri::python {
namespace {

template <typename Item>
void fill_from_records(const py::object& records, const py::str& format, std::size_t first_index,
                       const py::object& out,
                       const std::function<void(const TrainingRecords&, std::span<Item>)>& fill) {
  const Bytes source(records);
  const Bytes target(out, true);
  const TrainingRecords view(source.text(), training_format(format), first_index);
  LongCall().run([&] { fill(view, target.items<Item>()); });
}

py::list positions_of(const py::object& records, const py::str& format, std::size_t first_index) {
  const Bytes source(records);
  const TrainingRecords view(source.text(), training_format(format), first_index);
  py::list positions(view.size());
  for (std::size_t index = 0; index < view.size(); ++index) {
    // Not by make_unique, which would copy it.
    positions[index] = py::cast(std::unique_ptr<Position>(new Position(view.position(index))));
  }
  return positions;
}

}  // namespace

void bind_training_data(py::module_& module) {
  module.attr("FEATURE_PLANES") = kFeaturePlanes;
  module.attr("MOVE_LABELS") = kMoveLabels;
  module.def("positions_of", positions_of);
  module.def("convert_records", [](const py::object& records, const py::str& format,
                                   std::size_t first, const py::object& out, const py::str& to) {
    const TrainingFormat target = training_format(to);
    fill_from_records<char>(
        records, format, first, out,
        [&](const TrainingRecords& view, std::span<char> bytes) { view.convert(target, bytes); });
  });
  module.def("write_planes", [](const py::object& records, const py::str& format, std::size_t first,
                                const py::object& out) {
    fill_from_records<std::uint8_t>(records, format, first, out, &TrainingRecords::write_planes);
  });
  module.def("write_move_labels", [](const py::object& records, const py::str& format,
                                     std::size_t first, const py::object& out) {
    fill_from_records<std::int16_t>(records, format, first, out,
                                    &TrainingRecords::write_move_labels);
  });
  module.def("records_of_game", [](const ParsedGame& game, const py::str& format, bool scored_only,
                                   bool keep_unfinished) {
    return py::bytes(
        training_records(game, training_format(format), {scored_only, keep_unfinished}));
  });
  module.def("record_of_position", [](const Position& position, const py::str& format) {
    return py::bytes(training_record(position, training_format(format)));
  });
}

}  // namespace yomikiri::python
