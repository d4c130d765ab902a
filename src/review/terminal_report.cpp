#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <functional>

#include "base/text.h"
#include "review/reports.h"
#include "shogi/text/japanese.h"
#include "shogi/text/names.h"

namespace yomikiri::review {
namespace {

template <typename... Arguments>
std::string say(Language language, const Words& pattern, const Arguments&... arguments) {
  return fmt::format(fmt::runtime(pattern.in(language)), arguments...);
}

void add_item(std::string& list, std::string_view item, Language language) {
  if (item.empty()) return;
  if (!list.empty()) list += Words{", ", "、"}.in(language);
  list += item;
}

class GameReport {
 public:
  GameReport(const Review& review, Language language) : review_(review), language_(language) {}

  std::string text(bool every_move) const {
    std::string text = heading() + '\n' + graph();
    if (every_move) text += '\n';
    for (int ply = review_.first_ply; every_move && ply <= review_.last_ply; ++ply) {
      text += move_rows(ply);
    }
    return text + player(kBlack) + player(kWhite) + mate_notes();
  }

 private:
  std::string_view side_name(Color color) const {
    return Words{english_name(color), japanese::side_name(color, review_.record.is_handicap_game())}
        .in(language_);
  }

  std::string heading() const {
    const kifu::Record& record = review_.record;
    std::string facts = say(language_, {"{} moves", "{}手"}, review_.game.plies());
    if (record.ending() != kifu::Ending::kNone) {
      const kifu::EndingNames& names = kifu::names_of(record.ending());
      add_item(facts, Words{names.english, names.japanese}.in(language_), language_);
    }
    if (const std::optional<Color> winner = record.winner()) {
      add_item(facts, say(language_, {"{} wins", "{}の勝ち"}, side_name(*winner)), language_);
    }
    std::string text = printable(review_.file);
    if (review_.game_in_file > 1) {
      text += say(language_, {", game {}", " 第{}局"}, review_.game_in_file);
    }
    text += fmt::format(": {}\n", facts);
    if (const Words& opening = review_.formations.opening; !opening.empty()) {
      text += say(language_, {"Opening: {}\n", "戦型: {}\n"}, opening.in(language_));
    }
    return text + printable(method_text(review_.method, language_)) + '\n';
  }

  // Bars stand on the line of even chances or hang from it, in half rows.
  std::string graph() const {
    constexpr int kRowsEachWay = 4;
    constexpr int kMaxColumns = 66;
    const int start = review_.first_ply - 1;
    const int plies = review_.last_ply - start;
    const int columns = std::min(plies + 1, kMaxColumns);
    std::string graph;
    for (int row = kRowsEachWay; row >= -kRowsEachWay; --row) {
      graph += std::abs(row) == kRowsEachWay
                   ? fmt::format("{:<5} 100% ", side_name(row > 0 ? kBlack : kWhite))
                   : "           ";
      for (int column = 0; column < columns; ++column) {
        const double chance =
            review_.positions[start + column * plies / std::max(columns - 1, 1)].black_chance;
        const long halves = std::lround((chance - 0.5) * 4 * kRowsEachWay) * (row > 0 ? 1 : -1);
        const long filled = halves - 2 * (std::abs(row) - 1);
        graph += row == 0 ? "─" : filled >= 2 ? "█" : filled < 1 ? " " : row > 0 ? "▄" : "▀";
      }
      graph.erase(graph.find_last_not_of(' ') + 1);
      graph += '\n';
    }
    const std::string first = std::to_string(review_.move_number(start));
    return graph + fmt::format("{:>10} {} {:>{}}\n", Words{"move", "手数"}.in(language_), first,
                               review_.move_number(review_.last_ply),
                               std::max(columns - static_cast<int>(first.size()) - 1, 1));
  }

  // The move, and under it what could have been played in its place.
  std::string move_rows(int ply) const {
    constexpr std::size_t kMovesShown = 7;
    const MoveVerdict& verdict = review_.verdict(ply);
    std::string facts = review_.value_text(ply, language_);
    if (verdict.threatens_mate.value_or(false)) {
      add_item(facts, Words{"threatens mate", "詰めろ"}.in(language_), language_);
    }
    if (verdict.is_unsettled) {
      add_item(facts, Words{"mate not settled", "詰みの有無は未確定"}.in(language_), language_);
    }
    std::string rows =
        fmt::format("{:>5} {:<14} {:>3.0f}% →{:>4.0f}%  {:<12} {}\n", review_.move_number(ply),
                    review_.move_text(ply), 100 * verdict.best_chance, 100 * verdict.played_chance,
                    names_of(verdict.judgement).in(language_), facts);
    const std::vector<Line>& lines = review_.positions[ply - 1].lines;
    const bool is_as_good =
        lines.front().first() == review_.move(ply) ||
        (lines.front().value.is_decided() && verdict.judgement == Judgement::kGood);
    if (lines.size() == 1 && is_as_good) return rows;
    for (std::size_t rank = 0; rank < lines.size(); ++rank) {
      const std::string line = review_.line_text(ply - 1, rank, kMovesShown);
      rows +=
          fmt::format("        {}{}{}{}\n",
                      rank == 0 ? Words{"best: ", "最善: "}.in(language_)
                                : Words{"  or: ", "候補: "}.in(language_),
                      line, line.empty() ? "" : "  ", review_.value_text(ply - 1, language_, rank));
    }
    return rows;
  }

  std::string player(Color color) const {
    const PlayerSummary summary = review_.summary(color);
    const std::string_view name = review_.record.player(color);
    std::string formation;
    add_item(formation, review_.formations.strategy[color].in(language_), language_);
    add_item(formation, review_.formations.castle[color].in(language_), language_);
    std::string text = fmt::format("\n{} {}", japanese::side_mark(color),
                                   name.empty() ? std::string(side_name(color)) : quote(name));
    if (!formation.empty()) text += say(language_, {" ({})", "（{}）"}, formation);
    text += say(language_,
                {"\n  {0} of {1} moves were the best; each lost {2:.1f}% on average\n",
                 "\n  {1}手のうち最善手は{0}手、勝率の損失は平均{2:.1f}%\n"},
                summary.best_moves, summary.moves, 100 * summary.mean_loss());
    std::string counts;
    for (std::size_t kind = 1; kind < kJudgementNames.size(); ++kind) {
      if (summary.judged[kind] == 0) continue;
      add_item(counts,
               fmt::format("{} {}", kJudgementNames[kind].in(language_), summary.judged[kind]),
               language_);
    }
    if (!counts.empty()) {
      text += say(language_, {"  {}\n  Turning points:\n", "  {}\n  勝負の分かれ目:\n"}, counts);
    }
    for (const int ply : summary.turning_points) text += move_rows(ply);
    return text;
  }

  std::string moves_where(const std::function<bool(int ply)>& holds) const {
    std::string list;
    for (int ply = review_.first_ply; ply <= review_.last_ply; ++ply) {
      if (!holds(ply)) continue;
      add_item(
          list,
          fmt::format("{}{}", japanese::side_mark(review_.mover(ply)), review_.move_number(ply)),
          language_);
    }
    return list;
  }

  std::string mate_notes() const {
    const std::string threats = moves_where(
        [this](int ply) { return review_.verdict(ply).threatens_mate.value_or(false); });
    const std::string unsettled = moves_where([this](int ply) {
      const MoveVerdict& verdict = review_.verdict(ply);
      return verdict.is_unsettled ||
             (!verdict.threatens_mate && !review_.positions[ply].has_tsume.value_or(false));
    });
    std::string text;
    if (!threats.empty()) text += say(language_, {"Mate threats: {}\n", "詰めろ: {}\n"}, threats);
    if (!unsettled.empty()) {
      text += say(language_,
                  {"A mate or a threat was not settled at: {}\n", "詰み・詰めろが未確定の手: {}\n"},
                  unsettled);
    }
    return text.empty() ? text : '\n' + text;
  }

  const Review& review_;
  Language language_;
};

std::string results_text(const Results& results, Language language) {
  return say(language, {"won {1} and lost {2} of {0}", "{0}局 {1}勝 {2}敗"}, results.games,
             results.wins, results.losses);
}

std::string tally_row(std::string_view name, const MoveTally& tally) {
  std::string row =
      fmt::format("  {:<12}{:>6}{:>7.0f}%{:>9.1f}%", name, tally.moves,
                  100.0 * tally.best_moves / std::max(tally.moves, 1), 100 * tally.mean_loss());
  for (const int count : std::span(tally.judged).subspan(1)) row += fmt::format("{:>13}", count);
  return row + '\n';
}

}  // namespace

std::string method_text(const Method& method, Language language) {
  const Effort& effort = method.effort;
  std::string limits;
  if (effort.milliseconds > 0) {
    limits = say(language, {"{:g} s", "{:g}秒"}, static_cast<double>(effort.milliseconds) / 1000);
  }
  if (effort.nodes > 0) {
    add_item(limits, say(language, {"{} nodes", "{}ノード"}, group_digits(effort.nodes)), language);
  }
  if (effort.depth > 0)
    add_item(limits, say(language, {"depth {}", "深さ{}"}, effort.depth), language);
  return say(language,
             {"Reviewed with {}: {} a position on average, chance scale {:g}",
              "解析: {}、1局面あたり平均{}、勝率の尺度 {:g}"},
             method.network, limits, method.chance_scale);
}

std::string terminal_report(const Review& review, bool every_move, Language language) {
  return GameReport(review, language).text(every_move);
}

std::string history_report(const PlayerHistory& history, Language language) {
  std::string text =
      fmt::format("{}: {}\n  {:<12}{:>6}{:>8}{:>10}", quote(history.name),
                  results_text(history.results, language), "", Words{"moves", "手数"}.in(language),
                  Words{"best", "最善"}.in(language), Words{"mean loss", "平均損失"}.in(language));
  for (const Words& name : std::span(kJudgementNames).subspan(1)) {
    text += fmt::format("{:>13}", name.in(language));
  }
  text += '\n';
  for (std::size_t phase = 0; phase < kPhaseNames.size(); ++phase) {
    text += tally_row(kPhaseNames[phase].in(language), history.by_phase[phase]);
  }
  text += tally_row(Words{"all", "全体"}.in(language), history.moves);
  for (const auto& [name, results] : history.openings) {
    text += fmt::format("  {}: {}\n", name.in(language), results_text(results, language));
  }
  return text;
}

}  // namespace yomikiri::review
