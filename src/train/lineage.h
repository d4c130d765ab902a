// The table of a network's generations, as Markdown.
#pragma once

#include <filesystem>
#include <string>

namespace yomikiri::train {

// The cells after the generation's number.
struct LineageRow {
  std::string games;
  std::string data;
  std::string training;
  std::string match;
  bool promoted = false;
};

// Everything here throws InputError.
class Lineage {
 public:
  // The file need not be there yet.
  explicit Lineage(std::filesystem::path path);

  int next_generation() const { return generations_ + 1; }
  void add(const LineageRow& row);

 private:
  std::filesystem::path path_;
  std::string text_;
  int generations_ = 0;
};

}  // namespace yomikiri::train
