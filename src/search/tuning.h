// The parameters by name. There are none unless the build has YOMIKIRI_TUNING.
#pragma once

#include <string_view>
#include <vector>

#include "search/parameters.h"

namespace yomikiri::search {

struct Tunable {
  std::string_view name;
  int value;
  int lowest;
  int highest;
};

std::vector<Tunable> list_tunables(const Parameters& parameters);

// False if there is no such parameter or the value is out of its range.
bool assign_tunable(Parameters& parameters, std::string_view name, int value);

}  // namespace yomikiri::search
