#include "search/tuning.h"

#include <span>

namespace yomikiri::search {
namespace {

struct TunableField {
  std::string_view name;
  int Parameters::*member;
  int lowest;
  int highest;
};

std::span<const TunableField> tunable_fields() {
#if defined(YOMIKIRI_TUNING)
#define YOMIKIRI_FIELD(name, value, lowest, highest) {#name, &Parameters::name, lowest, highest},
  static constexpr TunableField kFields[] = {YOMIKIRI_SEARCH_PARAMETERS(YOMIKIRI_FIELD)};
#undef YOMIKIRI_FIELD
  return kFields;
#else
  return {};
#endif
}

}  // namespace

std::vector<Tunable> list_tunables(const Parameters& parameters) {
  std::vector<Tunable> tunables;
  for (const TunableField& field : tunable_fields()) {
    tunables.push_back({field.name, parameters.*field.member, field.lowest, field.highest});
  }
  return tunables;
}

bool assign_tunable(Parameters& parameters, std::string_view name, int value) {
  for (const TunableField& field : tunable_fields()) {
    if (field.name != name || value < field.lowest || value > field.highest) continue;
    parameters.*field.member = value;
    return true;
  }
  return false;
}

}  // namespace yomikiri::search
