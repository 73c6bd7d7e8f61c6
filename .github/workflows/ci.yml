name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  # The tests pin the digests, so the two compilers must agree on them to pass.
  test:
    strategy:
      fail-fast: false
      matrix:
        compiler: [g++, clang++-16]
    runs-on: ubuntu-latest
    container: debian:12
    env:
      CXX: ${{ matrix.compiler }}
      STEPCHECK_WERROR: "ON"
      STEPCHECK_NO_SKIPS: "1"
    steps:
      - uses: actions/checkout@v7
      - run: ci/test.sh
      - run: ci/sweep.sh --markdown "$GITHUB_STEP_SUMMARY" --junit report.xml --html report.html
      - uses: actions/upload-artifact@v7
        if: always()
        with:
          name: sweep-${{ strategy.job-index }}
          path: report.*
      # Only a build of one file at a time shows a missing #include.
      - run: cmake --preset debug && cmake --build build/debug

  ubuntu:
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v7
      - run: ci/test.sh

  action:
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v7
      - uses: ./
        with:
          problem: pacman
          solutions: solvers/pacman/standalone.cpp

  newest-tools:
    runs-on: ubuntu-latest
    container:
      image: mambaorg/micromamba:2-debian12-slim
      options: --user root
    steps:
      - uses: actions/checkout@v7
      - run: ci/newest-tools.sh

  sanitize:
    runs-on: ubuntu-latest
    container: debian:12
    steps:
      - uses: actions/checkout@v7
      - run: ci/test.sh --sanitize
      - run: ci/race-test.sh

  browser:
    runs-on: ubuntu-latest
    container: debian:12
    steps:
      - uses: actions/checkout@v7
      - run: ci/browser-test.sh

  lint:
    runs-on: ubuntu-latest
    # Debian 12 with micromamba, from micromamba's makers.
    container:
      image: mambaorg/micromamba:2-debian12-slim
      options: --user root
    steps:
      - uses: actions/checkout@v7
      - run: ci/lint.sh
