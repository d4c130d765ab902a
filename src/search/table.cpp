#include "search/table.h"

#include <cstring>
#include <new>

#include "base/os/machine.h"
#include "base/os/parallel.h"

namespace yomikiri::search {

std::int64_t Table::resize(std::int64_t mebibytes, int threads) {
  release();
  // Held while the table is sized, so that stacks and small allocations still find room after it.
  const LargeArray<char> headroom(8 * kMebibyte);
  // The system may promise more memory than it has, and kill the process that takes it up.
  const auto available = static_cast<std::int64_t>(available_memory() / kMebibyte);
  if (mebibytes > available * 15 / 16) mebibytes = std::max<std::int64_t>(available / 2, 1);
  for (;; mebibytes /= 2) {
    try {
      buckets_ = LargeArray<Bucket>(mebibytes * kMebibyte / sizeof(Bucket));
      break;
    } catch (const std::bad_alloc&) {
      if (mebibytes == 1) throw;
    }
  }
  clear(threads);  // Takes the page faults now, and not on the clock.
  return mebibytes;
}

void Table::clear(int threads) {
  search_ = 1;
  const std::size_t size = buckets_.size();
  if (size == 0) return;
  const int parts = buckets_.bytes() < 256 * kMebibyte ? 1 : std::min(threads, available_cores());
  const auto clear_part = [&](int part) {
    const auto [first, end] = share_of(size, part, parts);
    std::memset(&buckets_[first], 0, (end - first) * sizeof(Bucket));
  };
  if (parts == 1) return clear_part(0);
  run_in_parallel(parts, clear_part);
}

int Table::permille_full() const {
  constexpr int kSample = 333;
  int used = 0;
  for (int i = 0; i < kSample; ++i) {
    for (const std::uint64_t& word : buckets_[i].entries) {
      const auto packed = std::bit_cast<Packed>(load(word));
      used += packed.search == search_ ? 1 : 0;
    }
  }
  return used * 1000 / (kSample * kWays);
}

}  // namespace yomikiri::search
