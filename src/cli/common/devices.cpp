#include "cli/common/devices.h"

#include <fmt/core.h>

#include "perft/cuda/device.h"
#include "perft/cuda/encoding.h"
#include "train/cuda/device.h"
#include "train/cuda/encoding.h"
#include "yomikiri/error.h"

namespace yomikiri::cli {
namespace {

template <typename Device, typename Open, typename MakeTables>
std::shared_ptr<Device> open_device(const std::string& name, const char* symbol,
                                    MakeTables make_tables) {
  if (name == "cpu") return nullptr;
  if (name != "cuda") throw InputError(fmt::format("--device takes cpu or cuda, not '{}'", name));
  const auto open = reinterpret_cast<Open*>(cuda_symbol(symbol));
  try {
    const auto tables = make_tables();
    return std::make_shared<Device>([&] { return open(*tables); });
  } catch (const std::runtime_error& error) {
    throw InputError(fmt::format("--device cuda found no usable GPU ({})", error.what()));
  }
}

}  // namespace

Flag DeviceFlag::flag() {
  return {"--device", "NAME", "cpu (the default), or cuda for an NVIDIA GPU", &name};
}

std::shared_ptr<perft::Device> DeviceFlag::for_counting() const {
  using namespace perft::cuda;
  return open_device<perft::Device, OpenCounter>(name, kOpenCounter, make_tables);
}

std::shared_ptr<train::Device> DeviceFlag::for_training() const {
  using namespace train::cuda;
  return open_device<train::Device, OpenCard>(name, kOpenCard, make_tables);
}

}  // namespace yomikiri::cli
