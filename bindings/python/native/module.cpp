#include "support.h"
#include "yomikiri/usi_engine.h"

namespace yomikiri::python {
namespace {

// NOLINTNEXTLINE(performance-unnecessary-value-param): pybind11 fixes the signature.
void translate_error(std::exception_ptr thrown) {
  try {
    if (thrown) std::rethrow_exception(thrown);
  } catch (const InputError& error) {
    raise_as("InputError", error);
  } catch (const EngineError& error) {
    raise_as("EngineError", error);
  }
}

}  // namespace

PYBIND11_MODULE(_native, module) {
  module.attr("VERSION") = YOMIKIRI_VERSION;
  LongCall::main_thread =
      py::module_::import("threading").attr("main_thread")().attr("ident").cast<unsigned long>();
  py::register_local_exception_translator(translate_error);
  bind_position(module);
  bind_games(module);
  bind_training_data(module);
  bind_players(module);
  bind_counts_and_mates(module);
  bind_review(module);
}

}  // namespace yomikiri::python
