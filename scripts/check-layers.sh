#!/bin/sh
# Holds src/ to docs/architecture.md: every folder is in its table and includes only those in lower
# rows, nothing below cli names a flag, and no folder has over 30 files.
set -eu
cd "$(dirname "$0")/.."
status=0

find src \( -name '*.h' -o -name '*.cpp' \) -exec awk '
  function fail(text) {
    print FILENAME ":" FNR ": " text
    failed = 1
  }
  NR == FNR {
    if ($0 ~ /^## /) in_layers = $0 == "## Layers"
    if (!in_layers || $0 !~ /^\| `/) next
    split($0, cells, "|")
    count = split(cells[2], names, "`")
    for (i = 2; i < count; i += 2) row[names[i]] = FNR
    next
  }
  FNR == 1 {
    split(FILENAME, parts, "/")
    layer = parts[2]
    if (!(layer in row)) fail(layer " is not in the table")
  }
  /^#include "/ {
    split($0, parts, /["\/]/)
    used = parts[2]
    if (used != layer && used != "yomikiri" && !(used in row && layer in row && row[used] > row[layer]))
      fail(layer " may not use " used)
  }
  # In a comment or a string, where it is no decrement.
  layer != "cli" && layer in row && row[layer] >= row["cli"] &&
    /(\/\/.*|^[^"]*("[^"]*"[^"]*)*"[^"]*)--[a-z][a-z]/ { fail("only cli may name a flag") }
  END { exit failed }
' docs/architecture.md {} + || status=1

find src include tests bench docs web -type f | sed 's,/[^/]*$,,' | sort | uniq -c |
  awk '$1 > 30 { print $2 " has " $1 " files; give it subfolders"; failed = 1 } END { exit failed }' ||
  status=1
exit "$status"
