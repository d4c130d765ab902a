// The module yomikiri._cpu, which runs on any x86-64 CPU and tells which others do.
#include <Python.h>

#include "launcher/tiers.h"

PyMODINIT_FUNC PyInit__cpu() {
  static PyModuleDef definition = {
      PyModuleDef_HEAD_INIT, "_cpu", nullptr, -1, nullptr, nullptr, nullptr, nullptr, nullptr};
  std::string tiers;
  for (const std::string& tier : yomikiri::supported_tiers()) tiers += tier + ' ';
  PyObject* module = PyModule_Create(&definition);
  if (module != nullptr && PyModule_AddStringConstant(module, "TIERS", tiers.c_str()) != 0) {
    Py_CLEAR(module);
  }
  return module;
}
