// The data of the review page, as page/review/types.d.ts describes it.
#include "page/page.h"

#include <filesystem>
#include <nlohmann/json.hpp>

#include "base/io/json_text.h"
#include "kifu/notation.h"
#include "kifu/start.h"
#include "review/reports.h"
#include "shogi/text/names.h"

namespace yomikiri::review {
namespace {

using PageJson = nlohmann::ordered_json;

PageJson page_entry(const kifu::Node& node, const Board& board, Square previous) {
  PageJson entry = PageJson::object();
  if (node.move) {
    entry = {{"move", to_usi(node.move)},
             {"text", kifu::ki2_move_text(board, node.move, previous)}};
  } else {
    entry["ending"] = kifu::ending_words(node.ending, node.closing_words);
  }
  if (node.foul) entry["isFoul"] = true;
  if (node.milliseconds) entry["milliseconds"] = *node.milliseconds;
  if (!node.comment.empty()) entry["comment"] = node.comment;
  if (!node.bookmark.empty()) entry["bookmark"] = node.bookmark;
  return entry;
}

// The alternatives of a variation's first move belong to the move that it replaces.
PageJson page_line(const kifu::Record& record, int first, Board board, Square previous,
                   bool is_variation) {
  PageJson line = PageJson::array();
  for (int index = first; index != kifu::kNoNode; index = record.nodes[index].next) {
    const kifu::Node& node = record.nodes[index];
    PageJson entry = page_entry(node, board, previous);
    for (int other = is_variation && index == first ? kifu::kNoNode : node.alternative;
         other != kifu::kNoNode; other = record.nodes[other].alternative) {
      entry["variations"].push_back(page_line(record, other, board, previous, true));
    }
    line.push_back(std::move(entry));
    if (!node.move || node.foul) continue;
    board.play(node.move);
    previous = node.move.to();
  }
  return line;
}

PageJson page_game(const Review& review, const std::filesystem::path& name) {
  const kifu::Record& record = review.record;
  PageJson json = review_json(review);
  json["file"] = name.generic_string();
  json["sfen"] = to_sfen(record.start.board, record.start.move_number);
  json["method"] = method_json(review.method);
  json["is_handicap"] = record.is_handicap_game();
  const Handicap* handicap = kifu::handicap_of(record.start.board);
  if (handicap != nullptr && !handicap->removed.empty()) {
    json["handicap"] = {{"en", handicap->english}, {"ja", handicap->japanese}};
  }
  json["event"] = record.header("棋戦");
  json["date"] = record.header("開始日時");
  if (const std::optional<Color> winner = record.winner()) {
    json["winner"] = winner == kBlack ? "black" : "white";
  }
  json["comment"] = record.nodes[0].comment;
  json["line"] = page_line(record, record.nodes[0].next, record.start.board, kNoSquare, false);
  return json;
}

// Pages get shared, so they hold no more of a path than its last folder.
PageJson page_skipped(const SkippedFile& skipped) {
  const std::filesystem::path path = skipped.file;
  std::string cause = skipped.cause;
  for (std::size_t at = 0;
       !path.empty() && (at = cause.find(skipped.file, at)) != std::string::npos;) {
    const std::string name = path.filename().string();
    cause.replace(at, skipped.file.size(), name);
    at += name.size() + 1;
  }
  return {{"file", (path.parent_path().filename() / path.filename()).generic_string()},
          {"cause", cause}};
}

}  // namespace

std::string review_page(std::span<const Review> reviews, std::string_view language,
                        std::span<const SkippedFile> skipped) {
  PageJson data = {{"language", language}, {"skipped", PageJson::array()}};
  const std::vector<std::filesystem::path> names = short_names(reviews);
  for (std::size_t i = 0; i < reviews.size(); ++i) {
    data["games"].push_back(page_game(reviews[i], names[i]));
  }
  for (const SkippedFile& file : skipped) data["skipped"].push_back(page_skipped(file));
  return page::whole_page("review", json_text(data));
}

}  // namespace yomikiri::review
