#pragma once

#include <stdexcept>

namespace yomikiri {

// Something the user supplied cannot be used. The message names the cause and the place.
class InputError : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

}  // namespace yomikiri
