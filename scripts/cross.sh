# shellcheck shell=sh
# Sourced by the scripts that build for other machines.

# Usage: build_for FOLDER TARGET [CMAKE_FLAG...]
build_for() {
  folder=build-release/$1
  target=$2
  shift 2
  echo "Building $folder"
  cmake -S . -B "$folder" --log-level=WARNING -DCMAKE_BUILD_TYPE=Release -DCMAKE_UNITY_BUILD=ON \
    -DYOMIKIRI_WERROR=ON "$@" >/dev/null
  cmake --build "$folder" --target "$target" --parallel "$(nproc)" >/dev/null
}

# A cross compiler must see our header-only dependencies, and nothing else of /usr/include.
headers=$PWD/build-release/headers
mkdir -p "$headers"
ln -sfn -t "$headers" /usr/include/fmt /usr/include/CLI /usr/include/nlohmann /usr/include/utf8cpp
