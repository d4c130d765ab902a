#include "yomikiri/records.h"

#include <fmt/core.h>

#include "api/access.h"
#include "base/text.h"
#include "kifu/read.h"
#include "kifu/write.h"

namespace yomikiri {
namespace {

constexpr std::string_view kRecordSource = "the record";

Position::Outcome outcome_of(const kifu::Record& record) {
  using kifu::Ending;
  if (const std::optional<Color> winner = record.winner()) return win_of(*winner);
  const Ending ending = record.ending();
  const bool drawn = ending == Ending::kRepetition || ending == Ending::kImpasse ||
                     ending == Ending::kDraw || ending == Ending::kMaxMoves;
  return drawn ? Position::Outcome::kDraw : Position::Outcome::kOngoing;
}

}  // namespace

std::vector<GameRecord> read_games(std::string_view bytes) {
  std::vector<GameRecord> games;
  for (const kifu::Record& record : kifu::read_records(bytes, kRecordSource).games) {
    GameRecord& game = games.emplace_back();
    PositionAccess::game(game.position) = record.game();
    game.black = record.player(kBlack);
    game.white = record.player(kWhite);
    game.outcome = outcome_of(record);
    for (const auto& [key, value] : record.headers) game.headers[key] = value;
  }
  return games;
}

std::string convert_record(std::string_view bytes, std::string_view format) {
  const std::optional<kifu::Format> target = kifu::format_named(format);
  if (!target) throw InputError(fmt::format("there is no record format {}", quote(format)));
  const std::vector<kifu::Record> games = kifu::read_records(bytes, kRecordSource).games;
  if (kifu::holds_several_games(*target)) return kifu::write_records(games, *target).bytes;
  if (games.size() > 1) {
    throw InputError(fmt::format("{} holds one game, and there are {}", format, games.size()));
  }
  return kifu::write_record(games.front(), *target).bytes;
}

}  // namespace yomikiri
