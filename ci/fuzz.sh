#!/usr/bin/env bash
# Fuzzes the readers and checkers with libFuzzer, for a minute unless told -max_total_time=SECONDS.
set -euo pipefail
export CXX=clang++-16
source "$(dirname "$0")/common.sh"

build_with_tests fuzz stepcheck-fuzz
mkdir -p "$build/corpus"
exec "$build/stepcheck-fuzz" -max_total_time=60 -artifact_prefix="$build/" "$@" "$build/corpus"
