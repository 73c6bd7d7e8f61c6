#!/usr/bin/env bash
# Prints the night's seed: the one given, or else the UTC date. Choose it once for all shards.
set -euo pipefail
source "$(dirname "$0")/common.sh"
source "$(dirname "$0")/nightly-common.sh"

choose_seed "${1:-}"
