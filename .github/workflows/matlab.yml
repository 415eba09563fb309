# The tests and the main job in real MATLAB, and the .mltbx package.
# This workflow has never run: it has only been checked with actionlint (tools/check_workflow.sh).
# MathWorks licenses these runs for public repositories. A private one needs a batch licensing token.
name: MATLAB

on:
  push:
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

concurrency:
  group: ${{ github.workflow }}-${{ github.ref }}
  cancel-in-progress: true

jobs:
  test:
    name: ${{ matrix.release }} on ${{ matrix.os }}
    runs-on: ${{ matrix.os }}
    timeout-minutes: 60
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, windows-latest, macos-latest]
        release: [latest]
        # R2021a is the oldest release that setup-matlab offers. It needs older runners, and an Intel Mac.
        # Ubuntu 24.04 does not run it, so Linux gets a later one.
        include:
          - {os: ubuntu-24.04, release: R2024b}
          - {os: windows-2022, release: R2021a}
          - {os: macos-15-intel, release: R2021a}
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - id: setup
        uses: matlab-actions/setup-matlab@v3
        with:
          release: ${{ matrix.release }}
      - name: Run the tests
        uses: matlab-actions/run-command@v3
        with:
          command: addpath('tools'); assert(runTests(''))
      - name: Reproduce the 2017 study
        if: ${{ !cancelled() && steps.setup.outcome == 'success' }}
        uses: matlab-actions/run-command@v3
        with:
          command: run experiments/paper2017.m
      - name: Keep the study's report
        if: ${{ !cancelled() }}
        uses: actions/upload-artifact@v7
        with:
          name: paper2017-${{ matrix.os }}-${{ matrix.release }}
          path: |
            results/paper2017
            figures/paper2017

  package:
    runs-on: ubuntu-latest
    timeout-minutes: 20
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - uses: matlab-actions/setup-matlab@v3
      - name: Package the toolbox
        uses: matlab-actions/run-command@v3
        with:
          command: addpath('tools'); writeMltbx()
      - uses: actions/upload-artifact@v7
        with:
          name: cryptobench-mltbx
          path: dist/*.mltbx
          if-no-files-found: error
