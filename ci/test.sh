#!/usr/bin/env bash
# Installs what is missing, builds, and runs all tests. With --sanitize first, it does so under
# AddressSanitizer and UndefinedBehaviorSanitizer. Other arguments go to CTest.
set -euo pipefail
source "$(dirname "$0")/common.sh"

# Debian 12's Kotlin is 1.3, so conda-forge's comes first. It runs on the system's Java.
install_kotlin() {
  local prefix
  prefix=$(realpath -m "$root/build/kotlin")
  if [[ ! -d $prefix/libexec/kotlin && -z ${STEPCHECK_PREBUILT:-} ]]; then
    if ! command -v micromamba >/dev/null; then
      install_packages kotlin
      return
    fi
    say "Installing Kotlin in $prefix"
    quietly micromamba create -y -p "$prefix" -c conda-forge --no-deps kotlin
  fi
  PATH=$prefix/libexec/kotlin/bin:$PATH
}

# Users' runs skip the languages that they lack; the project's own must not.
if [[ -n ${STEPCHECK_NO_SKIPS:-} ]]; then
  command -v javac >/dev/null || install_packages default-jdk-headless
  command -v rustc >/dev/null || install_packages rustc
  command -v go >/dev/null || install_packages golang-go
  command -v node >/dev/null || install_packages nodejs
  command -v mcs >/dev/null || install_packages mono-mcs libmono-system-numerics4.0-cil
  command -v pypy3 >/dev/null || install_packages pypy3
  command -v zsh >/dev/null || install_packages zsh
  command -v kotlinc >/dev/null || install_kotlin
fi

jobs=$(nproc)
if [[ ${1:-} == --sanitize ]]; then
  shift
  build_with_tests sanitize all
else
  build_with_tests release all
  # Many tests mostly wait, for a time limit or for the end of a --time.
  jobs=$((2 * jobs))
  # A thread that spins at a barrier would keep the core from the one that it waits for.
  export OMP_WAIT_POLICY=passive
fi
exec ctest --test-dir "$build" --parallel "$jobs" --output-on-failure --no-tests=error "$@"
