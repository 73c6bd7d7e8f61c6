name: Nightly

on:
  schedule:
    - cron: "17 1 * * *"
  workflow_dispatch:
    inputs:
      seed:
        description: A decimal seed; empty for today's UTC date
        default: ""
      time:
        description: Each shard's budget, up to 340m. The four shards use 720 runner-minutes at 3h
        default: 3h

permissions:
  contents: read

jobs:
  seed:
    runs-on: ubuntu-latest
    outputs:
      seed: ${{ steps.choose.outputs.seed }}
    steps:
      - uses: actions/checkout@v7
      - id: choose
        env:
          SEED: ${{ inputs.seed }}
        run: |
          seed=$(ci/nightly-seed.sh "$SEED")
          echo "seed=$seed" >> "$GITHUB_OUTPUT"

  shard:
    needs: seed
    strategy:
      fail-fast: false
      matrix:
        part: [1, 2, 3, 4]
    runs-on: ubuntu-latest
    container: debian:12
    steps:
      - uses: actions/checkout@v7
      - env:
          SEED: ${{ needs.seed.outputs.seed }}
          TIME: ${{ inputs.time || '3h' }}
          SHARD: ${{ matrix.part }}/${{ strategy.job-total }}
        run: ci/nightly.sh --seed "$SEED" --time "$TIME" --shard "$SHARD" --out night
      - uses: actions/upload-artifact@v7
        if: always()
        with:
          name: shard-${{ matrix.part }}
          path: night
          overwrite: true

  merge:
    needs: shard
    if: always()
    runs-on: ubuntu-latest
    container: debian:12
    steps:
      - uses: actions/checkout@v7
      - uses: actions/download-artifact@v8
        with:
          pattern: shard-*
          merge-multiple: true
          path: night
      - if: always()
        run: ci/nightly-merge.sh night
      - uses: actions/upload-artifact@v7
        if: always()
        with:
          name: report
          path: |
            night/*.html
            night/*.xml
            night/sweep.json
            night/summary.md
          overwrite: true
