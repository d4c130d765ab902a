#!/bin/sh
# Usage: scripts/build-wasm.sh [JOBS]
# Builds the npm package in dist/npm, after `scripts/setup.sh wasm`.
set -eu
cd "$(dirname "$0")/.."
. scripts/emscripten.sh

# A cross compiler must see our header-only dependencies, and nothing else of /usr/include.
headers=$PWD/build-wasm/headers
mkdir -p "$headers"
for library in fmt nlohmann utf8cpp; do
  ln -sfn "${YOMIKIRI_INCLUDE:-/usr/include}/$library" "$headers/$library"
done
[ -f build-wasm/CMakeCache.txt ] ||
  emcmake cmake -S . -B build-wasm --log-level=WARNING -DCMAKE_BUILD_TYPE=Release \
    -DCMAKE_UNITY_BUILD=ON -DYOMIKIRI_PROGRAM=OFF -DYOMIKIRI_HEADERS="$headers"
cmake --build build-wasm --target loader --parallel "${1:-2}"

rm -rf dist/npm
npx tsc -p bindings/wasm
cp LICENSE bindings/wasm/package.json bindings/wasm/README.md dist/npm/
cp build-wasm/bindings/wasm/loader.wasm dist/npm/yomikiri.wasm
sed 's/loader\.wasm/yomikiri.wasm/g' build-wasm/bindings/wasm/loader.js >dist/npm/loader.js
node bindings/wasm/manifest.js dist/npm
