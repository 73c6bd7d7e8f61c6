#!/usr/bin/env bash
# Builds and runs the benchmark. Arguments go to Google Benchmark, such as --benchmark_filter=judge.
set -euo pipefail
source "$(dirname "$0")/common.sh"

build_with_tests release stepcheck-bench
exec "$build/stepcheck-bench" "$@"
