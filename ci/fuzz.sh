#!/usr/bin/env bash
# Fuzzes the readers, checkers and specs, for a minute unless told -max_total_time=SECONDS.
set -euo pipefail
export CXX=clang++-16
source "$(dirname "$0")/common.sh"

build_with_tests fuzz stepcheck-fuzz
mkdir -p "$build/corpus"
# Specs to start from, each with an input after the '@'.
seeds=(
  'n = int(1..9), m = int(n-1..min(9, n*(n-1)/2))\ngraph(n, m, connected, directed)@2 1\n1 2\n'
  'n = int(1..2^3)\ntree(n, from=0)\npermutation(n, per_line=2)@2\n0 1\n2 1\n'
  'n = int(0..5), s = int(-9..9)\nints(n, -9..9, distinct, sorted, sum=s)@2 3\n1 2\n'
  'one_of("a", "b"), string(0..3, "a-z") # c\ngrid(2, 2, ".#")@a z\n.#\n#.\n'
  'repeat 2:\n a = int(-2^63..2^63-1)\n require a % 2 == 0 and not abs(a / 9) < 3 or a >= 1@1\n2\n'
)
for at in "${!seeds[@]}"; do printf '%b' "${seeds[at]}" >"$build/corpus/spec-$at"; done
exec "$build/stepcheck-fuzz" -max_total_time=60 -artifact_prefix="$build/" "$@" "$build/corpus"
