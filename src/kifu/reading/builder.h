// What the readers of all formats share: the rules, the result and the limits.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "kifu/notation.h"
#include "kifu/reading/messages.h"
#include "kifu/reading/move_tree.h"
#include "kifu/record.h"

namespace yomikiri::kifu {

class Builder : public Messages {
 public:
  Builder(std::string_view source, std::int64_t first_line)
      : Messages(source, first_line), tree_(*this) {}
  Builder(const Builder&) = delete;
  Builder& operator=(const Builder&) = delete;

  [[noreturn]] void fail_move(std::string_view text, std::string_view cause) const;

  void add_header(std::string_view key, std::string_view value);
  std::string_view header(std::string_view key) const { return record_.header(key); }

  // Once for each game, before its first move. Messages name `line`. `previous` is where the move
  // before a diagram went.
  void start(const Setup& setup, int line, Square previous = kNoSquare);
  bool started() const { return tree_.started(); }

  // These describe the end of the line being read, as it is written.
  const Board& board() const { return tree_.board(); }
  int plies() const { return is_past_foul() ? foul_->written_plies : tree_.plies(); }
  Node& last() { return is_past_foul() ? foul_->sequel : tree_.last(); }
  bool ended() { return last().ending != Ending::kNone; }

  // `text` is the move as it was written.
  void play(const WrittenMove& written, std::string_view text);
  void play(Move move, std::string_view text);

  void end(Ending ending, std::string_view words = {});
  void end_by_csa_word(std::string_view word);  // Warns of an unknown one

  // Takes a summary such as "時間切れにより先手の勝ち". It ends the line. As it names the winner,
  // it outranks, with a warning, an ending that only implies one.
  void state_result(std::string_view words);

  void announce_variation() { tree_.announce_variation(); }
  void branch(int ply);  // What follows replaces move `ply`.

  void finish_game();
  std::vector<Record> finish();

 private:
  // An illegal move, which ends its line.
  struct Foul {
    int line;
    std::string message;
    bool needs_mention;  // It is as likely a slip of the pen, unless the record calls it a foul.
    int written_plies;
    Node sequel{};  // If play went on, its comment lists what followed.
  };

  bool is_past_foul() const { return foul_ && !foul_->sequel.comment.empty(); }
  void note_foul(Move move, std::string_view text);
  void play_past_foul(std::string_view text);
  Verdict verdict_on_line();
  void close_line();
  void close_line_after_foul();
  void take_ending_from_comment();

  std::vector<Record> games_;
  Record record_;
  MoveTree tree_;
  bool composed_ = false;
  Square before_start_ = kNoSquare;
  std::optional<Foul> foul_;
};

}  // namespace yomikiri::kifu
