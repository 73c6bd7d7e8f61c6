#!/usr/bin/env bash
# For another repository's CI: builds stepcheck, judges solutions or sweeps a problem folder, and
# leaves the reports. action.yml calls it. Its exit code is stepcheck's.
#
# STEPCHECK_PROBLEM    a built-in problem, or a problem folder
# STEPCHECK_SOLUTIONS  files, folders or globs, one a line; with none, the problem is swept
# STEPCHECK_OPTIONS    more options; quotes group words, and nothing is expanded
# STEPCHECK_REPORTS    the reports' folder; default stepcheck-reports
set -euo pipefail
source "$(dirname "$0")/common.sh"

(($# == 0)) || refuse "usage: STEPCHECK_PROBLEM=NAME [STEPCHECK_SOLUTIONS=PATH] $0"
[[ -n ${STEPCHECK_PROBLEM:-} ]] || refuse "set STEPCHECK_PROBLEM to a built-in problem or a folder"

# So that no name is taken for an option.
operands=()
add_operand() { operands+=("${1/#-/./-}"); }

add_matches() {
  local IFS='' path
  if [[ -e $1 ]]; then
    add_operand "$1"
  else
    for path in $1; do add_operand "$path"; done
  fi
}

add_operand "$STEPCHECK_PROBLEM"
while read -r line; do
  add_matches "$line"
done < <(tr -d '\r' <<<"${STEPCHECK_SOLUTIONS:-}")
if ((${#operands[@]} > 1)); then command=judge; else command=sweep; fi

split=$(tr -d '\r' <<<"${STEPCHECK_OPTIONS:-}" | xargs --no-run-if-empty printf '%s\n') ||
  refuse "a quote in the options is not closed"
options=()
[[ -z $split ]] || mapfile -t options <<<"$split"

out=${STEPCHECK_REPORTS:-stepcheck-reports}
out=${out/#-/./-}
if ! mkdir -p "$out" 2>/dev/null || [[ ! -w $out ]]; then refuse "cannot write in $out"; fi
# An earlier run's pass must not be published as this one's.
rm -f "$out"/{report.json,report.xml,report.html,summary.md} || exit 4

# It is the other repository's commit, which the build would take for stepcheck's.
unset GITHUB_SHA
build_program
# Called by its name, it prints replay lines that work on any machine.
PATH=$(realpath "$build"):$PATH

code=0
stepcheck "$command" "${operands[@]}" --json "$out/report.json" --junit "$out/report.xml" \
  --html "$out/report.html" --markdown "$out/summary.md" --save-failures "$out/failures" \
  "${options[@]}" || code=$?
if [[ ! -s $out/summary.md ]]; then
  echo "## stepcheck: no report, exit code $code. The log has the cause." >"$out/summary.md" || exit 4
fi
[[ -z ${GITHUB_STEP_SUMMARY:-} ]] || cat "$out/summary.md" >>"$GITHUB_STEP_SUMMARY" || exit 4
exit "$code"
