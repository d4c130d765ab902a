// A packaged program is a launcher and its modules.
#pragma once

#include <array>
#include <cstdint>
#include <filesystem>

namespace yomikiri {

// From the launcher's folder.
inline constexpr std::array kModuleFolders = {".", "../lib/yomikiri"};

// Of any program's file, and of the modules beside it. Throws InputError.
std::uint64_t program_checksum(const std::filesystem::path& program);

}  // namespace yomikiri
