// Every parser of ours as a function of bytes. It may refuse them with InputError, and must do
// nothing worse.
#pragma once

#include <functional>
#include <string>
#include <string_view>
#include <vector>

namespace yomikiri::test {

struct FuzzTarget {
  std::string name;
  std::function<std::vector<std::string>()> seeds;  // Good inputs
  std::function<void(std::string_view)> parse;
};

std::vector<FuzzTarget> text_targets();
std::vector<FuzzTarget> stored_targets();

inline std::vector<FuzzTarget> fuzz_targets() {
  std::vector<FuzzTarget> targets = text_targets();
  for (FuzzTarget& target : stored_targets()) targets.push_back(std::move(target));
  return targets;
}

}  // namespace yomikiri::test
