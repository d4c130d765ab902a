// The "$KEY:value" lines of CSA, and the headers of a Record.
#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace yomikiri::kifu {

struct CsaField {
  std::string_view key;
  std::string value;
};

// One line of a header in the form that CSA prescribes. Empty if it has none.
std::optional<CsaField> csa_field(std::string_view key, std::string_view value);

// An unknown key stays as it is.
std::string_view header_key_of_csa(std::string_view key);

}  // namespace yomikiri::kifu
