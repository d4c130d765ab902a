#pragma once

#include <filesystem>
#include <functional>
#include <mutex>
#include <optional>
#include <stdexcept>
#include <string>
#include <vector>

#include "base/io/spill_file.h"
#include "base/os/large_array.h"
#include "perft/frontier/route.h"

namespace yomikiri::perft {

// The routes of one ply, by unit. Threads write them in runs, each a table of where every unit
// starts and then the units' bytes. Reading begins once all writing has ended.
class RouteStore {
 public:
  struct Full : std::runtime_error {
    Full() : std::runtime_error("the positions to split the count at do not fit in memory") {}
  };

  // One thread's way in.
  class Writer {
   public:
    Writer(RouteStore& store, std::size_t run_bytes);
    void add(int unit, const Route& route);
    void flush();

   private:
    RouteStore& store_;
    std::size_t run_bytes_;
    std::vector<std::string> units_;
    std::size_t bytes_ = 0;
    std::size_t routes_ = 0;
  };

  // Runs beyond `memory_bytes` go to `spill_folder`. With no folder, writers then throw Full.
  RouteStore(int units, std::size_t memory_bytes,
             std::optional<std::filesystem::path> spill_folder);

  std::size_t routes() const { return routes_; }
  std::size_t bytes() const { return bytes_; }
  std::size_t bytes_in_memory() const { return bytes_in_memory_; }

  // Visits a unit in pieces of whole routes.
  void read(int unit, const std::function<void(std::string_view)>& visit) const;

 private:
  struct Run {
    LargeArray<char> memory;  // Empty if it was spilled
    std::size_t file_offset = 0;
  };

  void add_run(LargeArray<char> bytes, std::size_t routes);

  int units_;
  std::size_t memory_bytes_;
  std::optional<std::filesystem::path> spill_folder_;

  std::mutex mutex_;
  std::optional<SpillFile> file_;
  std::vector<Run> runs_;
  std::size_t routes_ = 0;
  std::size_t bytes_ = 0;
  std::size_t bytes_in_memory_ = 0;
};

}  // namespace yomikiri::perft
