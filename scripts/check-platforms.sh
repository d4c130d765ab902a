#!/bin/sh
# Usage: scripts/check-platforms.sh
# Holds the packages in dist/, and an Arm build, to the answers of build/yomikiri: each tier that this
# CPU has, old CPUs and Arm under qemu-user, and Windows under Wine.
set -eu
cd "$(dirname "$0")/.."
. scripts/cross.sh

build_for arm yomikiri -DCMAKE_SYSTEM_NAME=Linux -DCMAKE_SYSTEM_PROCESSOR=aarch64 \
  -DCMAKE_CXX_COMPILER=aarch64-linux-gnu-g++ -DYOMIKIRI_ARCH=armv8-a -DYOMIKIRI_HEADERS="$headers"
root=$PWD
work=$(mktemp -d)
trap 'wineserver -k 2>/dev/null || true; rm -rf "$work"' EXIT
export LC_ALL=C.UTF-8 WINEPREFIX="$work/wine" WINEDEBUG=-all
mkdir "$work/将棋 ソフト"
cd "$work/将棋 ソフト"
tar --strip-components=1 -xzf "$root"/dist/*.tar.gz
unzip -qj "$root"/dist/*.zip '*.exe' '*.dll'
cp "$root/network/best.net" "評価 関数.net"
nn_bin=$root/../shared/data/nets/suisho-petite-kp256.nn.bin
[ -f "$nn_bin" ] || echo "Skipping the nn.bin kernels: ../shared/data is absent"

busy="l6nl/5+P1gk/2np1S3/p1p4Pp/3P2Sp1/1PPb2P1P/P5GS1/R8/LN4bKL w RGgsn5p 1"
answers() {
  "$@" perft 5 --json | sed 's/"seconds": *[0-9.e-]*//'
  "$@" perft 3 --sfen "$busy" --json | sed 's/"seconds": *[0-9.e-]*//'
  "$@" bench | tail -n 1 | cut -d' ' -f1
  "$@" eval --net "評価 関数.net" --sfen "$busy"
  [ ! -f "$nn_bin" ] || "$@" bench --depth 7 --net "$nn_bin" | tail -n 1 | cut -d' ' -f1
  echo "startpos moves 7g7f 3c3d 8h2b+" | "$@" convert - -o "$record"
  cksum "$record"
  "$@" convert "$record" --to ki2u
  rm "$record"
}

record="棋譜 1.kif"
answers "$root/build/yomikiri" >expected
check() {
  name=$1
  shift
  answers "$@" >found
  diff expected found
  echo "ok: $name, $("$@" --version)"
}

wineboot --init 2>/dev/null
for module in lib/yomikiri/*.so; do
  tier=${module#*/yomikiri-}
  export YOMIKIRI_TIER="${tier%.so}"
  if bin/yomikiri --version >/dev/null 2>&1; then
    check "Linux, $YOMIKIRI_TIER" bin/yomikiri
    check "Wine, $YOMIKIRI_TIER" wine yomikiri.exe
  else
    echo "Skipping $YOMIKIRI_TIER: this CPU lacks it"
  fi
done
unset YOMIKIRI_TIER
check "an Opteron of 2003" qemu-x86_64 -cpu Opteron_G1 bin/yomikiri
check "a Nehalem" qemu-x86_64 -cpu Nehalem bin/yomikiri

# The cross compiler's C library comes without the tables of Shift-JIS.
record="棋譜 1.kifu"
answers "$root/build/yomikiri" >expected
check "a Cortex-A53" qemu-aarch64 -L /usr/aarch64-linux-gnu -cpu cortex-a53 "$root/build-release/arm/yomikiri"

wine yomikiri.exe match --engine self --engine "self option.Threads=2" --each nodes=20000 \
  --games 10 --journal "対局 1.jsonl" --save "対局" >/dev/null
"$root/build/yomikiri" match-report "対局 1.jsonl" --json >report
if [ "$(grep -o '"faults":{}' report | wc -l)" != 2 ] || ! grep -q '"games":10,' report; then
  cat report
  exit 1
fi
echo "ok: ten games under Wine, with no fault"
