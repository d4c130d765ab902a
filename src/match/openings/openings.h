#pragma once

#include <cstdint>
#include <filesystem>
#include <string>
#include <vector>

#include "match/settings.h"

namespace yomikiri::match {

// One position a line, in any form that parse_game() takes; '#' starts a comment. Returns
// "position ..." lines. Throws InputError, naming the line, also for a game that is already over.
std::vector<std::string> read_openings(const std::filesystem::path& path, const Rules& rules);

// The openings in the order that the seed gives them. None comes twice before all have come once.
class OpeningOrder {
 public:
  explicit OpeningOrder(const Conditions& conditions);

  const std::string& of_pair(std::int64_t pair) const { return *order_[pair % order_.size()]; }

 private:
  std::vector<const std::string*> order_;
};

}  // namespace yomikiri::match
