#include "base/line_reader.h"

#include <fmt/core.h>

#include <cerrno>
#include <cstdio>
#include <memory>
#include <utility>

#include "base/os/system.h"
#include "base/text.h"
#include "yomikiri/error.h"

namespace yomikiri {

ByteSource bytes_in(std::string_view bytes) {
  return [bytes]() mutable {
    const std::string_view block = bytes.substr(0, kUsualBlockBytes);
    bytes.remove_prefix(block.size());
    return block;
  };
}

std::string input_name(const std::filesystem::path& path) {
  return path == "-" ? "standard input" : path.string();
}

ByteSource bytes_of_file(const std::filesystem::path& path, std::uint64_t offset,
                         std::size_t block_bytes) {
  const auto fail = [name = input_name(path)] {
    const std::string cause = std::generic_category().message(errno);
    throw InputError(fmt::format("cannot read '{}': {}", name, cause));
  };
  const std::shared_ptr<std::FILE> file(path == "-" ? stdin : os::open_to_read(path),
                                        [](std::FILE* open) {
                                          if (open != nullptr && open != stdin) std::fclose(open);
                                        });
  if (!file || (offset > 0 && fseeko(file.get(), static_cast<off_t>(offset), SEEK_SET) != 0))
    fail();
  // Not cleared: that would take longer than reading a short file.
  const std::shared_ptr<char[]> block(new char[block_bytes]);
  return [file, fail, block, block_bytes] {
    const std::size_t length = std::fread(block.get(), 1, block_bytes, file.get());
    if (std::ferror(file.get()) != 0) fail();
    return std::string_view(block.get(), length);
  };
}

LineReader::LineReader(ByteSource source, std::string name, std::size_t max_line_bytes)
    : source_(std::move(source)), name_(std::move(name)), max_line_bytes_(max_line_bytes) {}

void LineReader::fail(std::string_view cause) const {
  throw InputError(fmt::format("{}, line {}: {}", name_, line_number_ + 1, cause));
}

// Decoding stays a block behind, so that a short file is decoded whole.
void LineReader::read_block() {
  const std::string_view block = source_();
  ended_ = block.empty();
  std::string_view bytes = undecoded_;
  decoder_.decode(bytes, ended_, text_);
  undecoded_.erase(0, undecoded_.size() - bytes.size()).append(block);
}

std::optional<std::string_view> LineReader::next() {
  std::string_view plain;
  if (take_plain_line(plain)) return plain;
  while (true) {
    std::string_view rest = std::string_view(text_).substr(taken_);
    if (ended_ && rest.empty()) return std::nullopt;
    const std::string_view padded = take_line(rest);
    const std::string_view line = without_padding(padded);
    if (line.find('\0') != line.npos) fail("this is not text in UTF-8, UTF-16, CP932 or EUC-JP");
    if (padded.size() > max_line_bytes_) {
      fail(fmt::format("the line is longer than the limit of {} bytes",
                       group_digits(max_line_bytes_)));
    }
    if (ended_ || !rest.empty()) {
      taken_ = text_.size() - rest.size();
      ++line_number_;
      return without_byte_order_mark(line);
    }
    // Doubling keeps the search for the end of a long line linear.
    text_.erase(0, std::exchange(taken_, 0));
    const std::size_t wanted = std::min(2 * text_.size(), max_line_bytes_ + 2);
    do {
      read_block();
    } while (!ended_ && text_.size() <= wanted);
  }
}

}  // namespace yomikiri
