#!/usr/bin/env bash
# Installs what is missing, builds, and runs `stepcheck sweep` with the arguments given.
set -euo pipefail
source "$(dirname "$0")/common.sh"

build_program
exec "$build/stepcheck" sweep "$@"
