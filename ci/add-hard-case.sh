#!/usr/bin/env bash
# Appends an input to a problem's `hard` domain, which every later build runs.
set -euo pipefail
source "$(dirname "$0")/common.sh"

(($# == 2 || $# == 3)) || refuse "usage: $0 PROBLEM 'INPUT' ['WHY IT IS HARD']"
list=$root/properties/$1/hard.txt
[[ -f $list ]] || refuse "$1 has no list of hard cases"
read -ra numbers <<<"$(tr '\r\n' '  ' <<<"$2")"
input=${numbers[*]}

build_program
"$build/stepcheck" validate "$1" --strict <<<"$input" >/dev/null || exit 2
if sed 's/ *#.*//' "$list" | grep -xF -- "$input" >/dev/null; then
  say "$input is in $list already."
  exit 0
fi
[[ -z $(tail -c 1 "$list") ]] || echo >>"$list"
why=${3:-}
echo "$input${why:+ # ${why//[$'\r\n']/ }}" >>"$list"
say "Added $input to $list. Commit it."
