#pragma once

#include <gtest/gtest.h>

#include <string_view>

#include "yomikiri/error.h"

namespace yomikiri::test {

inline testing::AssertionResult mentions(std::string_view text, std::string_view part) {
  if (text.find(part) != std::string_view::npos) return testing::AssertionSuccess();
  return testing::AssertionFailure() << "no \"" << part << "\" in: " << text;
}

// Whether `action` throws an InputError whose message holds `cause`.
template <typename Action>
testing::AssertionResult refuses(Action action, std::string_view cause) {
  try {
    action();
  } catch (const InputError& error) {
    return mentions(error.what(), cause);
  }
  return testing::AssertionFailure() << "accepted, though it should say: " << cause;
}

}  // namespace yomikiri::test
