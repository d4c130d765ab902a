// A review for people, for programs, and as a record.
#pragma once

#include <nlohmann/json_fwd.hpp>
#include <span>
#include <string>
#include <string_view>

#include "review/player_history.h"
#include "review/review.h"

namespace yomikiri::review {

// A graph, and each player's summary and turning points. `every_move` adds a row for each move.
std::string terminal_report(const Review& review, bool every_move,
                            Language language = Language::kEnglish);
std::string history_report(const PlayerHistory& history, Language language);
std::string method_text(const Method& method, Language language);  // One line

// The fields are in docs/review.md.
nlohmann::ordered_json review_json(const Review& review);
nlohmann::ordered_json method_json(const Method& method);
nlohmann::ordered_json history_json(const PlayerHistory& history);

// One page that needs no other file. `language` is "ja", "en", or empty for the browser's.
std::string review_page(std::span<const Review> reviews, std::string_view language,
                        std::span<const SkippedFile> skipped = {});

// The record, with the review added to the comments of its main line.
kifu::Record annotated_record(const Review& review);

}  // namespace yomikiri::review
