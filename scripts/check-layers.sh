#!/bin/sh
# Fails if a folder under src/ includes one that is not in a lower row of docs/architecture.md.
set -eu
cd "$(dirname "$0")/.."

grep -r '^#include "' src | awk -F'[/"]' '
  NR == FNR {
    if ($0 ~ /^## /) in_layers = $0 == "## Layers"
    if (!in_layers || $0 !~ /^\| `/) next
    split($0, cells, "|")
    count = split(cells[2], names, "`")
    for (i = 2; i < count; i += 2) row[names[i]] = FNR
    next
  }
  {
    used = $0
    sub(/^[^"]*"/, "", used)
    sub(/\/.*/, "", used)
    if (used == $2 || used == "yomikiri" || ($2 in row && used in row && row[used] > row[$2])) next
    print $0 ": " $2 " may not use " used
    failed = 1
  }
  END { exit failed }
' docs/architecture.md -
