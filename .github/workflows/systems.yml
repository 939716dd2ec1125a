name: Windows, macOS and Linux

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

concurrency:
  group: ${{ github.workflow }}-${{ github.ref }}
  cancel-in-progress: true

jobs:
  install-render-and-test:
    strategy:
      fail-fast: false
      matrix:
        os: [windows-latest, macos-latest, ubuntu-latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 180
    steps:
      - uses: actions/checkout@v6
      - uses: astral-sh/setup-uv@v7

      - name: Install what macOS needs first
        if: runner.os == 'macOS'
        run: brew install cairo pkgconf
      - name: Install what Linux needs first
        if: runner.os == 'Linux'
        run: |
          sudo apt-get update
          sudo apt-get install -y build-essential pkg-config libcairo2-dev libpango1.0-dev

      - name: Install as the README says
        run: uv tool install --python 3.13 ".[voice,weights]"
      - name: Render a narrated lesson, into a folder with an accent and a space
        run: netlecture render xor --out "${{ runner.temp }}/Übung 1"

      - name: Install the pinned versions and the test tools
        run: |
          uv venv --python 3.12
          uv pip install --compile-bytecode --constraint constraints.txt --editable ".[voice,weights,dev]"
      - name: Test
        run: uv run --no-sync pytest --numprocesses auto --dist worksteal
        env:
          PYTHONUTF8: "1"
          OPENBLAS_NUM_THREADS: "1"
