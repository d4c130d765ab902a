#include "kifu/read.h"

#include <fmt/core.h>

#include "base/io/files.h"
#include "kifu/csa/csa.h"
#include "kifu/encoding.h"
#include "kifu/jkf/jkf.h"
#include "kifu/kif/kif.h"
#include "kifu/scanner.h"
#include "kifu/size_limits.h"
#include "kifu/usi_text.h"
#include "yomikiri/error.h"

namespace yomikiri::kifu {

Reading read_records(std::string_view bytes, std::string_view source) {
  std::string converted;
  const std::string_view text = decode_text(bytes, source, converted);
  // The first line that only one format could have decides.
  bool blank = true;
  for (std::string_view rest = text; !rest.empty();) {
    Scanner scanner(take_line(rest));
    scanner.skip_spaces();
    const std::string_view line = trim_end(scanner.rest());
    if (line.empty() || line[0] == '\'' || line[0] == '*') {
      blank &= line.empty();
      continue;
    }
    if (blank && line.starts_with('{')) return read_jkf(text, source);
    blank = false;
    if (is_csa_line(line)) return read_csa(text, source);
    if (is_kif_line(line)) return read_kif(text, source);
    if (is_usi_line(line)) return read_usi(text, source);
  }
  throw InputError(fmt::format(
      "{}: {}", source,
      blank ? "the file is empty" : "this is no game record in KIF, KI2, CSA, JKF or USI form"));
}

Reading read_record_file(const std::filesystem::path& path) {
  if (path == "-") return read_records(read_standard_input(kMaxFileBytes), "standard input");
  return read_records(read_file(path, kMaxFileBytes), path.string());
}

}  // namespace yomikiri::kifu
