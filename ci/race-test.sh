#!/usr/bin/env bash
# Runs the tests of the queue, the workers and their supervisor under ThreadSanitizer.
set -euo pipefail
source "$(dirname "$0")/common.sh"

build_with_tests races stepcheck-engine-tests
# A race must end the workers' process, which the tests then see, even if it is killed later.
export TSAN_OPTIONS="halt_on_error=1 abort_on_error=1 atexit_sleep_ms=0"
# GCC 12's runtime cannot start where the kernel spreads addresses widely.
launcher=(setarch --addr-no-randomize)
"${launcher[@]}" true 2>/dev/null || launcher=()
exec "${launcher[@]}" "$build/stepcheck-engine-tests" "$@"
