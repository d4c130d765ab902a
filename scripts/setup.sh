#!/bin/sh
# Usage: scripts/setup.sh build|mpi|test|python|wasm|web|lint|fuzz|package|platforms
# Installs what that job is missing on Debian and its relatives. Elsewhere it names a missing
# program, and CMake names a missing library.
set -eu

packages="g++ cmake make libfmt-dev libcli11-dev nlohmann-json3-dev libutfcpp-dev"
python="python3-dev pybind11-dev python3-numpy python3-pytest"
programs="${CXX:-c++} cmake"
case "${1:-}" in
  build) ;;
  mpi) packages="$packages libopenmpi-dev openmpi-bin" ;;
  test) packages="$packages libgtest-dev" ;;
  python) packages="$packages $python python3-pip python3-venv python3-setuptools python3-wheel ccache git" ;;
  fuzz) packages="$packages libgtest-dev clang libclang-rt-dev" ;;
  package) packages="$packages g++-mingw-w64-x86-64-posix zip" ;;
  platforms) packages="$packages g++-aarch64-linux-gnu qemu-user wine wine64 unzip" ;;
  wasm) ;;
  web)
    packages="chromium fonts-noto-cjk"
    programs="chromium"
    ;;
  lint)
    packages="$packages $python libgtest-dev libopenmpi-dev clang-format clang-tidy shellcheck black flake8 mypy"
    programs="$programs clang-format clang-tidy shellcheck black flake8 mypy"
    ;;
  *)
    echo "usage: $0 build|mpi|test|python|wasm|web|lint|fuzz|package|platforms" >&2
    exit 2
    ;;
esac

needs_node=false
if [ "$1" = wasm ] || [ "$1" = web ] || [ "$1" = lint ]; then
  needs_node=true
  command -v npm >/dev/null || packages="$packages nodejs npm"
  programs="$programs node npm"
fi

if command -v apt-get >/dev/null && command -v dpkg-query >/dev/null; then
  missing=""
  for package in $packages; do
    dpkg-query -W -f '${Status}' "$package" 2>/dev/null | grep -q ' installed$' ||
      missing="$missing $package"
  done
  if [ -n "$missing" ]; then
    as_root=""
    if [ "$(id -u)" != 0 ]; then
      if ! command -v sudo >/dev/null; then
        echo "Missing packages. As root, run: apt-get install$missing" >&2
        exit 1
      fi
      as_root=sudo
    fi
    echo "Installing:$missing"
    $as_root apt-get update -qq
    # shellcheck disable=SC2086  # One word for each package.
    $as_root env DEBIAN_FRONTEND=noninteractive \
      apt-get install -y -qq --no-install-recommends $missing
  fi
fi

for program in $programs; do
  if ! command -v "$program" >/dev/null; then
    echo "Missing dependency: $program. The Debian packages for this job are: $packages" >&2
    exit 1
  fi
done

cd "$(dirname "$0")/.."
if $needs_node && [ -z "$(find node_modules/.package-lock.json -newer package-lock.json 2>/dev/null)" ]; then
  npm ci --ignore-scripts --loglevel=error
fi

# Usage: from_conda NAME VERSION
from_conda() {
  [ ! -e "$tools/$1/installed-$2" ] || return 0
  if ! conda=$(command -v micromamba || command -v mamba || command -v conda); then
    echo "Missing dependency: Emscripten 4. Activate it with emsdk, or install micromamba," \
      "with which this script will fetch it. Debian's is too old for C++20." >&2
    exit 1
  fi
  echo "Installing $1 $2 in $tools"
  rm -rf "${tools:?}/$1"
  "$conda" create -y -q -p "$tools/$1" -c conda-forge --override-channels "$1=$2" >/dev/null
  touch "$tools/$1/installed-$2"
}

if [ "$1" = wasm ]; then
  . scripts/emscripten.sh
  if [ "${emscripten_major:-0}" -lt 4 ]; then
    from_conda emscripten 4.0.9
    from_conda binaryen 121 # The one that comes with it lacks options that it passes.
  fi
fi
