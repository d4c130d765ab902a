// A review for people, for programs, and as a record.
#pragma once

#include <nlohmann/json_fwd.hpp>
#include <span>
#include <string>
#include <string_view>

#include "review/review.h"

namespace yomikiri::review {

// A graph, and each player's summary and turning points. `every_move` adds a row for each move.
std::string terminal_report(const Review& review, bool every_move);

// The fields are in docs/review.md.
nlohmann::ordered_json review_json(const Review& review);

struct SkippedFile {
  std::string file;
  std::string cause;
};

// One page that needs no other file. `language` is "ja", "en", or empty for the browser's.
std::string review_page(std::span<const Review> reviews, std::string_view language,
                        std::span<const SkippedFile> skipped = {});

// The record, with the review added to the comments of its main line.
kifu::Record annotated_record(const Review& review);

}  // namespace yomikiri::review
