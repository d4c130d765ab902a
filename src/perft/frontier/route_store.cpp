#include "perft/frontier/route_store.h"

#include <algorithm>
#include <array>
#include <cstring>

namespace yomikiri::perft {
namespace {

using RunOffset = std::uint32_t;

}  // namespace

RouteStore::Writer::Writer(RouteStore& store, std::size_t run_bytes)
    : store_(store),
      run_bytes_(std::max(run_bytes, 4 * sizeof(RunOffset) * store.units_)),
      units_(store.units_) {}

void RouteStore::Writer::add(int unit, const Route& route) {
  const std::size_t before = units_[unit].size();
  write_route(route, units_[unit]);
  bytes_ += units_[unit].size() - before;
  ++routes_;
  if (bytes_ >= run_bytes_) flush();
}

void RouteStore::Writer::flush() {
  if (routes_ == 0) return;
  auto offset = static_cast<RunOffset>((units_.size() + 1) * sizeof(RunOffset));
  LargeArray<char> run(offset + bytes_);
  char* table = run.data();
  for (std::string& unit : units_) {
    std::memcpy(table, &offset, sizeof offset);
    table += sizeof offset;
    offset += unit.copy(run.data() + offset, unit.size());
    std::string().swap(unit);  // The next run fills other units, so their room would add up.
  }
  std::memcpy(table, &offset, sizeof offset);
  bytes_ = 0;
  store_.add_run(std::move(run), std::exchange(routes_, 0));
}

RouteStore::RouteStore(int units, std::size_t memory_bytes,
                       std::optional<std::filesystem::path> spill_folder)
    : units_(units), memory_bytes_(memory_bytes), spill_folder_(std::move(spill_folder)) {}

void RouteStore::add_run(LargeArray<char> bytes, std::size_t routes) {
  const std::lock_guard lock(mutex_);
  routes_ += routes;
  bytes_ += bytes.size();
  if (bytes_in_memory_ + bytes.size() <= memory_bytes_) {
    bytes_in_memory_ += bytes.size();
    runs_.push_back({std::move(bytes)});
    return;
  }
  if (!spill_folder_) throw Full();
  if (!file_) file_.emplace(*spill_folder_);
  runs_.push_back({{}, file_->append({bytes.data(), bytes.size()})});
}

void RouteStore::read(int unit, const std::function<void(std::string_view)>& visit) const {
  std::string buffer;
  for (const Run& run : runs_) {
    const auto part = [&](std::size_t offset, std::size_t size) {
      if (run.memory.size() != 0) return std::string_view(run.memory.data() + offset, size);
      buffer.resize(size);
      file_->read(run.file_offset + offset, size, buffer.data());
      return std::string_view(buffer);
    };
    std::array<RunOffset, 2> ends{};
    std::memcpy(ends.data(), part(unit * sizeof(RunOffset), sizeof ends).data(), sizeof ends);
    if (ends[0] != ends[1]) visit(part(ends[0], ends[1] - ends[0]));
  }
}

}  // namespace yomikiri::perft
