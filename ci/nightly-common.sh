# shellcheck shell=bash
# Sourced by the scripts of the nightly run, after common.sh.

# A command that fails, as on a full disk, must not end the script with 1, which is a counterexample.
set -E
trap '(($? != 2)) || exit 2; say "$(basename "$0"): this failed: $BASH_COMMAND"; exit 4' ERR

# choose_seed [SEED]: prints it, or else today's UTC date.
choose_seed() {
  local seed=${1:-$(date -u +%Y%m%d)}
  # The comparison is of text, since bash's numbers are signed.
  # shellcheck disable=SC2071
  if [[ ! $seed =~ ^(0|[1-9][0-9]{0,19})$ ]] || [[ ${#seed} -eq 20 && $seed > 18446744073709551615 ]]; then
    refuse "a seed is a decimal number of 64 bits, not '$seed'"
  fi
  echo "$seed"
}

# seconds_in TIME
seconds_in() {
  [[ $1 =~ ^([1-9][0-9]{0,6})([smh]?)$ ]] || refuse "--time takes a time such as 90s, 10m or 2h, not '$1'"
  case ${BASH_REMATCH[2]} in
    h) echo $((BASH_REMATCH[1] * 3600)) ;;
    m) echo $((BASH_REMATCH[1] * 60)) ;;
    *) echo "${BASH_REMATCH[1]}" ;;
  esac
}

# problem_folder PATH: prints it so that it is taken for no option and no built-in problem.
problem_folder() {
  [[ -f $1/stepcheck.toml ]] || refuse "--problem takes a folder with a stepcheck.toml, not '$1'"
  if [[ $1 == /* || $1 == ./* || $1 == ../* ]]; then echo "$1"; else echo "./$1"; fi
}

# These three read $problem, which is empty for the built-in problems.
problem_name() { basename "$(realpath "${problem:?}")"; }

# default_out SEED TIME
default_out() { echo "nightly/${problem:+$(problem_name)-}$1-$2"; }

build_for_night() {
  if [[ -n $problem ]]; then
    build_program
  else
    build_with_tests release stepcheck stepcheck-tests stepcheck-prove
  fi
}

# gravest CODE...: prints the exit code that outranks the others. An unknown one counts as 4.
gravest() {
  local code rank
  for code in "$@"; do
    [[ $code == [0-3] ]] || set -- 4
  done
  for rank in 4 1 2 3; do
    if [[ " $* " == *" $rank "* ]]; then
      echo "$rank"
      return
    fi
  done
  echo 0
}
