#!/usr/bin/env bash
# Installs what is missing, builds, and runs all tests. With --sanitize first, it does so under
# AddressSanitizer and UndefinedBehaviorSanitizer. Other arguments go to CTest.
set -euo pipefail
source "$(dirname "$0")/common.sh"

if [[ ${1:-} == --sanitize ]]; then
  shift
  build_with_tests sanitize all
else
  build_with_tests release all
fi
exec ctest --test-dir "$build" --parallel "$(nproc)" --output-on-failure --no-tests=error "$@"
