# shellcheck shell=sh
# Sourced by the scripts that need Emscripten. One that is on the PATH, as emsdk puts it, comes
# first. Otherwise scripts/setup.sh installs conda-forge's here, where every checkout can share it.
tools=${XDG_CACHE_HOME:-$HOME/.cache}/yomikiri

emscripten_major=$(emcc -dumpversion 2>/dev/null | cut -d. -f1)
if [ "${emscripten_major:-0}" -lt 4 ]; then
  # Its folder of links also has another node and python, which would hide the user's.
  PATH=$tools/emscripten/lib/emscripten-4.0.9:$PATH
  export EMSDK_PYTHON="$tools/emscripten/bin/python" EM_BINARYEN_ROOT="$tools/binaryen"
fi
