// What the readers of all formats share: the tree, the rules, the limits and the messages.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "kifu/notation.h"
#include "kifu/read.h"
#include "kifu/record.h"

namespace yomikiri::kifu {

class Builder {
 public:
  explicit Builder(std::string_view source) : source_(source) {}

  // Messages name the source and this line.
  void at_line(int line) { line_ = line; }
  int line() const { return line_; }
  [[noreturn]] void fail(std::string_view cause) const;
  [[noreturn]] void fail_move(std::string_view text, std::string_view cause) const;
  void warn(std::string_view text);
  void warn_ignored(std::string_view line);

  void add_header(std::string_view key, std::string_view value);

  // Once for each game, before its first move. Messages name `line`.
  void start(const Setup& setup, int line);
  bool started() const { return !boards_.empty(); }

  // These describe the end of the line being read.
  const Board& board() const { return boards_.back(); }
  int plies() const { return static_cast<int>(boards_.size()) - 1; }
  Node& last() { return record_.nodes[path_.back().node]; }
  bool ended() { return last().ending != Ending::kNone; }

  // `text` is the move as it was written.
  void play(const WrittenMove& written, std::string_view text);
  void play(Move move, std::string_view text);
  void end(Ending ending, std::string_view words = {});
  void end_by_csa_word(std::string_view word);  // Warns of an unknown one

  // What follows replaces node `ply` of the line being read.
  void branch(int ply);

  void finish_game();
  Reading finish_file();

 private:
  struct Step {
    int node = 0;
    int depth = 0;  // Of variations
  };
  // An illegal move, which may stand only at the end of its line.
  struct Foul {
    int line;
    std::string message;
    bool needs_mention;  // It is as likely a slip of the pen, unless the record calls it a foul.
  };

  Node& append();
  void note_foul(Move move, std::string_view text);
  void check_open(std::string_view text);
  void close_line();

  std::string_view source_;
  int line_ = 0;
  Reading reading_;
  int warnings_ = 0;
  int nodes_in_file_ = 0;

  Record record_;
  bool composed_ = false;
  std::vector<Step> path_{1};
  std::vector<Board> boards_;
  int replaced_ = kNoNode;
  std::optional<Foul> foul_;
};

}  // namespace yomikiri::kifu
