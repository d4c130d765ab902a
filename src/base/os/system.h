// What differs between POSIX systems and Windows. Text and paths are UTF-8 on both.
#pragma once

#include <cstdint>
#include <cstdio>
#include <filesystem>
#include <span>
#include <string>
#include <vector>

#include "base/os/descriptor.h"

namespace yomikiri::os {

// Call it first: it readies the standard streams. Returns the arguments, the program's name first.
std::vector<std::string> start_program(int argc, char** argv);

std::filesystem::path program_path();  // Empty if it is not known
std::int64_t process_id();
bool is_terminal(std::FILE* stream);

// Older Windows programs send text in the system's code page.
std::string as_utf8(std::string text);

// The rest set errno when they fail, as the C library does.
std::FILE* open_to_read(const std::filesystem::path& path);
std::FILE* open_to_write(const std::filesystem::path& path);
Descriptor open_to_append(const std::filesystem::path& path);
Descriptor open_nameless(const std::filesystem::path& folder);

// Others can still read the file. EWOULDBLOCK means that another process has the lock.
bool try_lock(const Descriptor& file);
bool resize(const Descriptor& file, std::uint64_t bytes);
bool flush_to_disk(int descriptor);
bool replace_file(const std::filesystem::path& from, const std::filesystem::path& to);

// These return how many bytes they moved, or -1.
std::int64_t read_at(const Descriptor& file, std::span<char> bytes, std::uint64_t offset);
std::int64_t write_at(const Descriptor& file, std::span<const char> bytes, std::uint64_t offset);

}  // namespace yomikiri::os
