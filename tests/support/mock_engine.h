#pragma once

#include <filesystem>
#include <string>

#include "base/io/files.h"

namespace yomikiri::test {

// Writes a USI engine as a shell script and returns the command that starts it. It runs `on_go`
// for each "go", with the number of moves played so far in $plies, and appends all that it is told
// to `script`.log.
inline std::string mock_engine(const std::filesystem::path& script, const std::string& on_go) {
  write_file(script, R"(set -f
while read -r line; do
  printf '%s\n' "$line" >> "$0.log"
  case $line in
    usi)
      echo 'id name Mock 1.0'
      echo 'option name Threads type spin default 1 min 1 max 8'
      echo 'option name Margin type spin default 20 min 0 max 200'
      echo 'option name Style type combo default calm var calm var wild'
      echo 'option name Book type check default true'
      echo 'option name File type filename default <empty>'
      echo 'option name MultiPV type spin default 1 min 1 max 4'
      echo usiok;;
    isready) echo readyok;;
    'setoption name Margin value '*) margin=${line##* };;
    position*moves*) set -- ${line#*moves}; plies=$#;;
    position*) plies=0;;
    go*) )" + on_go + R"(;;
    quit) exit;;
  esac
done
)");
  return "/bin/sh '" + script.string() + "'";
}

}  // namespace yomikiri::test
