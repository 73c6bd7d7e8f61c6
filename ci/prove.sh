#!/usr/bin/env bash
# Builds and runs the proof of `nearest`, and the refutations that show that it can fail.
set -euo pipefail
source "$(dirname "$0")/common.sh"

(($# == 0)) || refuse "usage: $0"
build_with_tests release stepcheck-prove
exec "$build/stepcheck-prove"
