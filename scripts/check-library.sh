#!/bin/sh
# Usage: scripts/check-library.sh BUILD_FOLDER
# Builds a copy of examples/tour outside the checkout, against an installed library and against one
# that FetchContent clones from the last commit.
set -eu
root=$(cd "$(dirname "$0")/.." && pwd)
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
cp -r "$root/examples/tour" "$work/tour"
cat >"$work/expected" <<END
sequences of 3 plies: 25470
back from KIF: position startpos moves 7g7f
best move: takes the horse
mate in 3
END

tour() {
  rm -rf "$work/build"
  cmake -S "$work/tour" -B "$work/build" "$@" >/dev/null
  cmake --build "$work/build" --target tour game --parallel "$(nproc)" >/dev/null
  "$work/build/tour" | sed 's/\(3a\|8b\)2b$/takes the horse/' | diff "$work/expected" -
  "$work/build/game" "$work/tour/book.db" | grep "2 from the book" >/dev/null
}

cmake --install "$1" --prefix "$work/installed" >/dev/null
tour -DCMAKE_PREFIX_PATH="$work/installed"
echo "ok: find_package"
# Without optimisation, only to keep this quick.
tour -DYOMIKIRI_GIT="file://$root" -DYOMIKIRI_TAG="$(git -C "$root" rev-parse HEAD)" -DCMAKE_BUILD_TYPE=None
echo "ok: FetchContent"
