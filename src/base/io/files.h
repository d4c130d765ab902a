#pragma once

#include <cstddef>
#include <cstdint>
#include <filesystem>
#include <functional>
#include <string>
#include <string_view>

namespace yomikiri {

// Throws InputError, naming the file, if it cannot be read or is longer than `max_bytes`.
std::string read_file(const std::filesystem::path& path, std::size_t max_bytes);

// Fewer bytes come back if the file ends first. Throws InputError.
std::string read_file_part(const std::filesystem::path& path, std::uint64_t offset,
                           std::size_t bytes);

std::string read_standard_input(std::size_t max_bytes);

// Writes the file whole or leaves it as it was. A link is written through. A pipe, a device or a
// descriptor such as /dev/stdout is added to. Throws InputError, naming the file.
void write_file(const std::filesystem::path& path, std::string_view content);

// The same for content that is too large to hold: `produce` passes it to its argument in parts.
using ContentSink = std::function<void(std::string_view)>;
void write_file_in_parts(const std::filesystem::path& path,
                         const std::function<void(const ContentSink&)>& produce);

// Like write_file(), but false if the name is taken, even by another process at the same moment.
bool write_new_file(const std::filesystem::path& path, std::string_view content);

// Makes the folder and those above it, unless they are there. Throws InputError, naming it.
void make_folder(const std::filesystem::path& path);

// Throws as write_file would, so that a long job can fail before it starts.
void check_writable(const std::filesystem::path& path);

// Whether it is a pipe, a device or a descriptor, which cannot be replaced.
bool is_stream(const std::filesystem::path& path);

// What write_file() would write: the end of a chain of links, or the name of a descriptor.
std::filesystem::path link_target(std::filesystem::path path);

// "cannot write 'a.kif': No space left on device", as an InputError.
[[noreturn]] void fail_on_file(std::string_view verb, const std::filesystem::path& path, int error);

}  // namespace yomikiri
