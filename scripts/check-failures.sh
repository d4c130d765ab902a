#!/bin/sh
# Usage: scripts/check-failures.sh [BUILD_FOLDER]
# The long form of two tests, for a build that has the tests (default: build, after make test): five commands
# under 50 memory caps from 30 MB to 1 GB, and each allocation and write of eight failing in turn.
set -eu
cd "$(dirname "$0")/.."
YOMIKIRI_MEMORY_CAPS=50 YOMIKIRI_FAIL_RUNS=${YOMIKIRI_FAIL_RUNS:-1000000} \
  "${1:-build}/test_cli" --gtest_filter='MemoryCap.*:*InjectedFault.*'
