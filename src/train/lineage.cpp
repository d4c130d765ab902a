#include "train/lineage.h"

#include <fmt/core.h>

#include "base/encoding.h"
#include "base/io/files.h"
#include "base/os/machine.h"
#include "base/text.h"
#include "yomikiri/error.h"

namespace yomikiri::train {
namespace {

constexpr std::string_view kLineageMark = "<!-- yomikiri lineage 1 -->";
constexpr std::string_view kLineageHead =
    "| Generation | Self-play | Learned from | Training | Against the best before it | Promoted |\n"
    "|---|---|---|---|---|---|\n";

}  // namespace

Lineage::Lineage(std::filesystem::path path) : path_(std::move(path)) {
  const std::string content = std::filesystem::exists(path_)
                                  ? to_utf8(read_file(path_, kMebibyte))
                                  : fmt::format("{}\n\n{}", kLineageMark, kLineageHead);
  const std::vector<std::string_view> lines = split_lines(trim(content));
  if (content.find(kLineageMark) == std::string::npos) {
    throw InputError(fmt::format("'{}' lacks the line {}", path_.string(), kLineageMark));
  }
  for (const std::string_view line : lines) {
    text_.append(line).append("\n");
    const std::vector<std::string_view> cells = split(line, '|');
    if (cells.size() > 2 && parse_number<int>(trim(cells[1])) == next_generation()) ++generations_;
  }
}

void Lineage::add(const LineageRow& row) {
  text_ += fmt::format("| {} | {} | {} | {} | {} | {} |\n", ++generations_, row.games, row.data,
                       row.training, row.match, row.promoted ? "yes" : "no");
  write_file(path_, text_);
}

}  // namespace yomikiri::train
