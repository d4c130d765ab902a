#include "match/results/records.h"

#include <fmt/core.h>

#include "base/encoding.h"
#include "base/io/files.h"
#include "kifu/score_comment.h"
#include "kifu/write.h"

namespace yomikiri::match {
namespace {

std::string score_comment(const ReportedScore& score, Color mover) {
  const int value = mover == kBlack ? score.value : -score.value;
  return score.is_mate ? kifu::mate_comment('*', value > 0 ? kBlack : kWhite, value)
                       : kifu::score_comment('*', value);
}

bool holds_exactly(const std::filesystem::path& path, const std::string& bytes) {
  std::error_code not_a_file;
  return std::filesystem::file_size(path, not_a_file) == bytes.size() &&
         read_file(path, bytes.size()) == bytes;
}

}  // namespace

kifu::Record game_record(const PlayedGame& played, const EngineNames& names) {
  Game game = parse_game(played.opening);
  const std::size_t opening_plies = game.moves().size();
  for (const PlayedMove& move : played.moves) game.play(move.move);
  const Outcome& outcome = played.outcome;
  std::size_t plies = played.moves.size();
  // Only the side to move can resign, so it does that in place of its last move.
  if (outcome.ending == EndReason::kAdjudication && outcome.winner == game.board().side() &&
      plies > 0) {
    game.undo();
    --plies;
  }
  kifu::Record record =
      kifu::record_of(game, kifu::ending_of({outcome.ending, outcome.winner}, game.board().side()));
  for (const Color color : kColors) {
    record.add_player(color, to_utf8(names[played.engine_of(color)]));
  }
  for (std::size_t i = 0; i < plies; ++i) {
    const PlayedMove& move = played.moves[i];
    kifu::Node& node = record.nodes[1 + opening_plies + i];
    node.milliseconds = std::chrono::round<Milliseconds>(move.elapsed).count();
    if (move.report.score) node.add_comment(score_comment(*move.report.score, played.mover(i)));
  }
  // The formats have no word for an adjudication or a crash.
  std::string cause(to_string(outcome.ending));
  if (outcome.winner && !outcome.detail.empty()) {
    cause += fmt::format(": {} {}", to_utf8(names[played.engine_of(~*outcome.winner)]),
                         to_utf8(outcome.detail));
  }
  record.nodes.back().add_comment(cause);
  return record;
}

RecordFolder::RecordFolder(std::filesystem::path folder, kifu::Format format)
    : folder_(std::move(folder)), format_(format) {
  make_folder(folder_);
  check_writable(path_of({}, 1));
}

std::vector<std::string> RecordFolder::save(const PlayedGame& played, const EngineNames& names,
                                            Age age) const {
  kifu::Written written = kifu::write_record(game_record(played, names), format_);
  for (int copy = 1;; ++copy) {
    const std::filesystem::path path = path_of(played, copy);
    if (age == kFromJournal && holds_exactly(path, written.bytes)) return {};
    if (write_new_file(path, written.bytes)) return std::move(written.warnings);
  }
}

std::filesystem::path RecordFolder::path_of(const PlayedGame& game, int copy) const {
  const std::string engines =
      game.pairing ? fmt::format("{}v{}-", game.pairing->first + 1, game.pairing->second + 1) : "";
  return folder_ / fmt::format("game-{}{:06}{}.{}", engines, game.number,
                               copy > 1 ? fmt::format("-{}", copy) : "", kifu::name_of(format_));
}

}  // namespace yomikiri::match
