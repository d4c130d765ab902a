// Binary files: little-endian numbers, in a frame with a name, a version and a checksum.
#pragma once

#include <bit>
#include <cstdint>
#include <cstring>
#include <span>
#include <string>
#include <string_view>

namespace yomikiri {

static_assert(std::endian::native == std::endian::little);

template <typename Item>
void append_items(std::string& bytes, std::span<const Item> items) {
  bytes.append(reinterpret_cast<const char*>(items.data()), items.size_bytes());
}

template <typename Item>
void append_item(std::string& bytes, const Item& item) {
  append_items(bytes, std::span(&item, 1));
}

// Everything here throws InputError, naming the file and the place in it.
class ByteReader {
 public:
  ByteReader(std::string_view bytes, std::string_view name) : bytes_(bytes), name_(name) {}

  std::size_t offset() const { return offset_; }
  std::size_t left() const { return bytes_.size() - offset_; }

  std::string_view take(std::size_t count) {
    if (count > left()) fail("it ends too early");
    offset_ += count;
    return bytes_.substr(offset_ - count, count);
  }

  template <typename Item>
  void read_into(std::span<Item> items) {
    if (!items.empty())
      std::memcpy(items.data(), take(items.size_bytes()).data(), items.size_bytes());
  }

  template <typename Item>
  Item read() {
    Item item;
    read_into(std::span(&item, 1));
    return item;
  }

  void expect_end() const;
  [[noreturn]] void fail(std::string_view cause) const;

 private:
  std::string_view bytes_;
  std::string name_;
  std::size_t offset_ = 0;
};

struct BinaryFormat {
  std::string_view magic;  // The first bytes of every such file
  std::uint32_t version;
  std::string_view noun;  // "network"

  // The version of a file that open() takes: any from 1 to this one's.
  std::uint32_t version_of(std::string_view content) const;

  std::string header() const;

  // Returns a reader that stands after the header. Throws InputError.
  ByteReader open(std::string_view content, std::string_view name) const;

  // The same for a file that ends with the checksum of seal(), which the reader leaves out.
  ByteReader open_sealed(std::string_view content, std::string_view name) const;
};

// Appends a checksum of all that is there.
void seal(std::string& bytes);

}  // namespace yomikiri
