// What differs between POSIX systems and Windows. Text and paths are UTF-8 on both.
#pragma once

#include <array>
#include <cstdint>
#include <cstdio>
#include <filesystem>
#include <optional>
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

// The device, and the file's number on it. Empty unless it is an ordinary file.
using FileIdentity = std::array<std::uint64_t, 2>;
std::optional<FileIdentity> identity_of(const std::filesystem::path& path);
std::optional<FileIdentity> identity_of(int descriptor);

// 1 for /dev/fd/1. Links are not followed.
std::optional<int> descriptor_named(const std::filesystem::path& path);

// The rest set errno when they fail, as the C library does.
std::FILE* open_to_read(const std::filesystem::path& path);
Descriptor open_to_write(const std::filesystem::path& path);
Descriptor open_to_append(const std::filesystem::path& path);
Descriptor open_nameless(const std::filesystem::path& folder);

// Where the system can: a file that goes with the process unless give_name() is called, and a path
// that leads to it until then.
Descriptor open_to_name_later(const std::filesystem::path& folder, std::filesystem::path& handle);
bool give_name(const std::filesystem::path& handle, const std::filesystem::path& name);

// Others can still read the file. EWOULDBLOCK means that another process has the lock.
bool try_lock(const Descriptor& file);
bool resize(const Descriptor& file, std::uint64_t bytes);
bool flush_to_disk(int descriptor);
bool replace_file(const std::filesystem::path& from, const std::filesystem::path& to);

// Like give_name(), it fails with EEXIST if the name is taken.
bool move_to_new_name(const std::filesystem::path& from, const std::filesystem::path& to);

// These return how many bytes they moved, or -1.
std::int64_t read_at(const Descriptor& file, std::span<char> bytes, std::uint64_t offset);
std::int64_t write_at(const Descriptor& file, std::span<const char> bytes, std::uint64_t offset);

}  // namespace yomikiri::os
