#include <fmt/core.h>
#include <iconv.h>

#include <algorithm>
#include <cstdint>

#include "base/os/converter.h"
#include "yomikiri/error.h"

namespace yomikiri {

struct Converter::State {
  iconv_t handle;
};

Converter::Converter(const char* from, const char* to) : state_(new State{iconv_open(to, from)}) {
  if (reinterpret_cast<std::intptr_t>(state_->handle) == -1) {
    throw InputError(fmt::format("this system's iconv cannot convert {} to {}", from, to));
  }
}

Converter::~Converter() { iconv_close(state_->handle); }

void Converter::convert(std::string_view& in, std::string& out) {
  char block[1 << 14];
  char* source = const_cast<char*>(in.data());
  std::size_t left = in.size();
  for (bool more = true; more && left > 0;) {
    // Small steps, because iconv converts its input again whenever it has to stop.
    const std::size_t step = std::min(left, sizeof block / 4);
    std::size_t unread = step;
    char* target = block;
    std::size_t room = sizeof block;
    iconv(state_->handle, &source, &unread, &target, &room);
    out.append(block, target - block);
    left -= step - unread;
    more = unread < step;
  }
  in.remove_prefix(in.size() - left);
}

}  // namespace yomikiri
