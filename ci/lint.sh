#!/usr/bin/env bash
# Checks the form of all code, tests too: C++, shell, Python, the workflows, and the way includes point.
set -euo pipefail
# From version 22 on clang-tidy leaves the libraries' headers alone, which is three times as fast.
export CXX=clang++-22 STEPCHECK_BUILD=build/lint STEPCHECK_WERROR=ON
cd "$(dirname "$0")/.."
source ci/common.sh

install_packages "${program_packages[@]}" "${test_packages[@]}" clang-format-16 clang-tidy-22 \
  shellcheck black flake8 mypy

files() { find solvers properties exhaustive ci -type f -name "$1" | sort; }
mapfile -t cpp < <(files '*.[ch]pp')
mapfile -t shell < <(files '*.sh')

say "clang-format"
clang-format-16 --dry-run --Werror "${cpp[@]}"

say "shellcheck"
shellcheck --external-sources --source-path=SCRIPTDIR --source-path=ci .ci/run "${shell[@]}" \
  exhaustive/cli/completion/stepcheck.bash

say "black, flake8 and mypy"
/usr/bin/python3 -B -m black --quiet --check --diff --line-length=100 ci docs exhaustive properties
/usr/bin/python3 -B -m flake8 --max-line-length=100 --extend-ignore=E203,W503 ci docs exhaustive properties
/usr/bin/python3 -B -m mypy --strict --cache-dir=build/mypy ci/*.py exhaustive/program/warm/*.py \
  exhaustive/bench/*/*.py properties/*/bench/*.py docs/examples/*/*.py docs/examples/*/*/*.py

say "includes"
/usr/bin/python3 -B ci/check_layers.py

say "mutations still apply"
/usr/bin/python3 -B ci/mutate.py --check

say "actionlint"
actionlint=$(command -v actionlint || echo build/actionlint/bin/actionlint)
if [[ ! -x $actionlint ]]; then
  command -v micromamba >/dev/null || refuse "install actionlint, or micromamba to get it from conda-forge"
  quietly micromamba create --yes --prefix "$PWD/build/actionlint" --channel conda-forge actionlint
fi
"$actionlint" .github/workflows/*.yml

# A folder's files are one unit, as in the build: most of the time goes into reading headers.
say "clang-tidy, with Clang's warnings"
use_preset release
configure -DBUILD_TESTING=ON -DCMAKE_DISABLE_PRECOMPILE_HEADERS=ON
# These two warn of the insides of Google Benchmark and of GCC 12's library. GCC checks deprecations.
libraries_warnings=(--extra-arg=-Wno-c2y-extensions --extra-arg=-Wno-deprecated-declarations)
sed -n 's/^ *"file": "\(.*\)",\?$/\1/p' "$build/compile_commands.json" | grep -v '/version.cpp$' |
  xargs --delimiter='\n' --max-procs="$(nproc)" --max-args=1 clang-tidy-22 -p "$build" --quiet \
    --config-file=.clang-tidy --extra-arg=-fno-caret-diagnostics "${libraries_warnings[@]}"
say "Lint passed."
