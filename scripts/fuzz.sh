#!/bin/sh
# Usage: scripts/fuzz.sh [SECONDS [TARGET...]]
# Fuzzes each parser, or those named, for SECONDS (600). Its corpus, its log and any input that
# breaks it stay in build-fuzz/runs/TARGET, and the next run goes on from them.
set -eu
cd "$(dirname "$0")/.."
seconds=${1:-600}
[ $# = 0 ] || shift

cmake --preset fuzz --log-level=WARNING >/dev/null
cmake --build build-fuzz --target yomikiri-fuzz --parallel "$(nproc)" >/dev/null
targets=${*:-$(build-fuzz/yomikiri-fuzz)}

# shellcheck disable=SC2016,SC2086  # The inner shell expands these; one word for each target.
printf '%s\n' $targets | xargs -P "$(nproc)" -n 1 sh -c '
  run=build-fuzz/runs/$1
  mkdir -p "$run/corpus"
  if YOMIKIRI_FUZZ_TARGET=$1 YOMIKIRI_FUZZ_CORPUS=$run/corpus build-fuzz/yomikiri-fuzz \
    -max_total_time="$0" -timeout=20 -artifact_prefix="$run/" "$run/corpus" 2>"$run/log"; then
    echo "ok: $1: $(tail -n 1 "$run/log")"
  else
    echo "FAILED: $1: see $run/log"
    exit 1
  fi' "$seconds"
