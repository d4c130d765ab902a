#pragma once

#include <string>
#include <string_view>

namespace yomikiri {

// A position as plain "[position] [sfen] ... [moves ...]" text, from a site's address, from quotes,
// from after a label such as "SFEN:", or from full-width letters. Other text comes back much as it
// was.
std::string plain_position_text(std::string_view pasted);

}  // namespace yomikiri
