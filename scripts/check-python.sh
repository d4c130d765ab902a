#!/bin/sh
# Usage: scripts/check-python.sh PYTHON
# Installs the package into new virtual environments outside the checkout, from the wheel in dist/
# and from a git URL of the last commit. Runs the manual's examples in both, and the tests in the first.
set -eu
root=$(cd "$(dirname "$0")/.." && pwd)
python=$1
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
cd "$work"

# The build tools and NumPy are the system's, so this needs no network.
check() {
  "$python" -m venv --system-site-packages --without-pip "$1"
  "$1/bin/python" -m pip install --quiet --no-index --no-build-isolation --no-cache-dir "$2"
  "$1/bin/python" -m pytest --quiet -p no:cacheprovider -W error "$3"
  echo "ok: $1"
}

check from-wheel "$(ls "$root"/dist/*.whl)" "$root/tests/python"
# A repository of its own, as pip cannot clone a shallow one.
git init --quiet source
git -C "$root" archive HEAD | tar -x -C source
git -C source add --all --force
git -C source -c user.name=Yomikiri -c user.email=check@localhost commit --quiet --message Snapshot
check from-git "git+file://$work/source" "$root/tests/python/test_package.py"
