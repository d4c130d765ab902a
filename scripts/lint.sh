#!/bin/sh
# Usage: scripts/lint.sh [JOBS]
# Checks the format of all code and runs each language's linter.
set -eu
cd "$(dirname "$0")/.."

find src include tests examples bench cmake bindings -name '*.h' -o -name '*.cpp' -o -name '*.cu' -o -name '*.cuh' | sort | xargs clang-format --dry-run --Werror
scripts/check-layers.sh
shellcheck scripts/*.sh .ci/run
black --quiet --check --diff bench bindings/python tests/python setup.py
flake8 --max-line-length 100 --extend-ignore E203 bench bindings/python tests/python setup.py
# The loader stands beside its stub, which hides it from a run on the whole.
mypy --strict --cache-dir build-lint/mypy bench bindings/python/yomikiri tests/python setup.py
mypy --strict --cache-dir build-lint/mypy -c "$(cat bindings/python/yomikiri/_native.py)"
npx prettier --check --log-level warn --print-width 100 src/page web tests/web tests/wasm \
  bindings/wasm/src bindings/wasm/native/*.js bindings/wasm/*.js* bench/*.js ./*.js
npx eslint --max-warnings 0 .
npx tsc -p src/page
npx tsc -p web
npx tsc -p bindings/wasm --noEmit

# The unity units hold every source file, and parse each folder's headers only once.
cmake --preset lint --log-level=WARNING
sed -n 's/^ *"file": "\(.*\)",\{0,1\}$/\1/p' build-lint/compile_commands.json |
  grep -v -e /embedded/ -e yomikiri-fuzz.dir/Unity |
  xargs -P "${1:-2}" -n 1 clang-tidy --quiet --extra-arg=-Wno-unknown-warning-option -p build-lint
