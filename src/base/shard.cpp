#include "base/shard.h"

#include <fmt/core.h>

#include "base/text.h"
#include "yomikiri/error.h"

namespace yomikiri {

Shard parse_shard(std::string_view text) {
  if (const std::vector<std::string_view> fields = split(text, '/'); fields.size() == 2) {
    const Shard shard{parse_number<int>(trim(fields[0])).value_or(-1),
                      parse_number<int>(trim(fields[1])).value_or(0)};
    if (shard.count >= 1 && shard.index >= 0 && shard.index <= shard.count) return shard;
  }
  throw InputError(
      fmt::format("a shard is I/N, with I from 1 to N (or 0 for N), not {}", quote(text)));
}

}  // namespace yomikiri
