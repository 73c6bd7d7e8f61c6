#!/usr/bin/env bash
# Installs what is missing, builds, and runs all tests. With --sanitize first, it does so under
# AddressSanitizer and UndefinedBehaviorSanitizer. Other arguments go to CTest.
set -euo pipefail
source "$(dirname "$0")/common.sh"

# Users' runs skip the languages that they lack; the project's own must not.
if [[ -n ${STEPCHECK_NO_SKIPS:-} ]]; then
  command -v javac >/dev/null || install_packages default-jdk-headless
  command -v rustc >/dev/null || install_packages rustc
fi

if [[ ${1:-} == --sanitize ]]; then
  shift
  build_with_tests sanitize all
else
  build_with_tests release all
fi
exec ctest --test-dir "$build" --parallel "$(nproc)" --output-on-failure --no-tests=error "$@"
