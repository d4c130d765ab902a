#pragma once

#include <string>
#include <string_view>

namespace yomikiri::kifu {

// UTF-8, UTF-16, UTF-32, CP932 or EUC-JP as UTF-8 without a byte order mark. The result points into
// `bytes` or `storage`. Throws InputError, naming `source`.
std::string_view decode_text(std::string_view bytes, std::string_view source, std::string& storage);

// A character that CP932 lacks becomes '?'. The first few such are added to `lost`.
std::string encode_cp932(std::string_view utf8, std::string& lost);

}  // namespace yomikiri::kifu
