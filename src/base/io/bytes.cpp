#include "base/io/bytes.h"

#include <fmt/core.h>

#include "base/io/checksum.h"
#include "yomikiri/error.h"

namespace yomikiri {

void ByteReader::expect_end() const {
  if (left() != 0) fail("it goes on past its end");
}

void ByteReader::fail(std::string_view cause) const {
  throw InputError(fmt::format("'{}' is damaged at byte {}: {}", name_, offset_, cause));
}

std::string BinaryFormat::header() const {
  std::string bytes(magic);
  append_item(bytes, version);
  return bytes;
}

std::uint32_t BinaryFormat::version_of(std::string_view content) const {
  return ByteReader(content.substr(magic.size()), noun).read<std::uint32_t>();
}

ByteReader BinaryFormat::open(std::string_view content, std::string_view name) const {
  if (!content.starts_with(magic)) {
    throw InputError(fmt::format("'{}' is not a Yomikiri {}", name, noun));
  }
  ByteReader reader(content, name);
  reader.take(magic.size());
  if (const auto found = reader.read<std::uint32_t>(); found < 1 || found > version) {
    throw InputError(fmt::format("'{}' is a {} of version {}; this program reads {} {}", name, noun,
                                 found, version > 1 ? "versions 1 to" : "version", version));
  }
  return reader;
}

ByteReader BinaryFormat::open_sealed(std::string_view content, std::string_view name) const {
  ByteReader reader = open(content, name);
  reader.take(std::max(reader.left(), sizeof(std::uint64_t)) - sizeof(std::uint64_t));
  const std::string_view body = content.substr(0, reader.offset());
  if (reader.read<std::uint64_t>() != checksum(body)) {
    throw InputError(fmt::format("'{}' is damaged or cut short: its checksum is wrong", name));
  }
  return open(body, name);
}

void seal(std::string& bytes) { append_item(bytes, checksum(bytes)); }

}  // namespace yomikiri
