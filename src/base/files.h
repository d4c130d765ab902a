#pragma once

#include <cstddef>
#include <filesystem>
#include <string>
#include <string_view>

namespace yomikiri {

// Throws InputError, naming the file, if it cannot be read or is longer than `max_bytes`.
std::string read_file(const std::filesystem::path& path, std::size_t max_bytes);
std::string read_standard_input(std::size_t max_bytes);

// Writes the file whole or leaves it as it was. Throws InputError, naming the file.
void write_file(const std::filesystem::path& path, std::string_view content);

// Makes the folder and those above it, unless they are there. Throws InputError, naming it.
void make_folder(const std::filesystem::path& path);

// Throws as write_file would, so that a long job can fail before it starts.
void check_writable(const std::filesystem::path& path);

}  // namespace yomikiri
