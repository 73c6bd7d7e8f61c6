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
      - uses: actions/checkout@v4
      - run: ci/test.sh
      - run: ci/sweep.sh --markdown "$GITHUB_STEP_SUMMARY" --junit report.xml --html report.html
      - uses: actions/upload-artifact@v4
        if: always()
        with:
          name: sweep-${{ strategy.job-index }}
          path: report.*

  sanitize:
    runs-on: ubuntu-latest
    container: debian:12
    steps:
      - uses: actions/checkout@v4
      - run: ci/test.sh --sanitize
      - run: ci/race-test.sh

  browser:
    runs-on: ubuntu-latest
    container: debian:12
    steps:
      - uses: actions/checkout@v4
      - run: ci/browser-test.sh

  lint:
    runs-on: ubuntu-latest
    # Debian 12 with micromamba, from micromamba's makers.
    container:
      image: mambaorg/micromamba:2-debian12-slim
      options: --user root
    steps:
      - uses: actions/checkout@v4
      - run: ci/lint.sh
