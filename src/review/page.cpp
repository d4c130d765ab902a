#include <fmt/core.h>

#include <filesystem>
#include <nlohmann/json.hpp>

#include "base/io/json_text.h"
#include "review/page_files.h"
#include "review/reports.h"

namespace yomikiri::review {
namespace {

nlohmann::ordered_json page_game(const Review& review, const std::filesystem::path& name) {
  const kifu::Record& record = review.record;
  nlohmann::ordered_json json = review_json(review);
  json["file"] = name.generic_string();
  json["handicap"] = record.is_handicap_game();
  json["event"] = record.header("棋戦");
  json["date"] = record.header("開始日時");
  const std::optional<Color> winner = record.winner();
  json["winner"] = !winner ? "" : winner == kBlack ? "black" : "white";
  json["ending"] = {{"en", ""}, {"ja", ""}};
  if (record.ending() != kifu::Ending::kNone) {
    const kifu::EndingNames& names = kifu::names_of(record.ending());
    json["ending"] = {{"en", names.english}, {"ja", names.japanese}};
  }
  const std::vector<int> main_line = record.main_line();
  for (int ply = 0; ply <= review.game.plies(); ++ply) {
    json["comments"].push_back(record.nodes[main_line[ply]].comment);
  }
  return json;
}

}  // namespace

std::string review_page(std::span<const Review> reviews, std::string_view language) {
  nlohmann::ordered_json data = {{"language", language}};
  const std::vector<std::filesystem::path> names = short_names(reviews);
  for (std::size_t i = 0; i < reviews.size(); ++i) {
    data["games"].push_back(page_game(reviews[i], names[i]));
  }
  // Without a '<', no name or comment can end the element that holds the data.
  std::string text;
  for (const char c : json_text(data)) {
    text += c == '<' ? std::string_view("\\u003c") : std::string_view(&c, 1);
  }
  return fmt::format(
      "{}<style>\n{}</style>\n<script id=\"data\" type=\"application/json\">{}</script>\n"
      "<script>\n{}{}{}{}</script>\n",
      page_files::review_html, page_files::review_css, text, page_files::words_js,
      page_files::board_js, page_files::graph_js, page_files::review_js);
}

}  // namespace yomikiri::review
