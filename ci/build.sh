#!/usr/bin/env bash
# Installs what is missing and builds the program, with the tests if given --tests.
set -euo pipefail
source "$(dirname "$0")/common.sh"

case "$*" in
  "") build_program ;;
  --tests) build_with_tests release all ;;
  *) refuse "usage: $0 [--tests]" ;;
esac
say "Built $build/stepcheck"
