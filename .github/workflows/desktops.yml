name: Desktops

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  build:
    strategy:
      fail-fast: false
      matrix:
        # The oldest Ubuntu, since a built folder needs the C library that it was built with.
        os: [ubuntu-22.04, windows-latest, macos-latest]
    runs-on: ${{ matrix.os }}
    defaults:
      run:
        shell: bash
    steps:
      - run: git config --global core.autocrlf false
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.11"
      - run: python -m pip install -e ".[desktop]" pytest hypothesis
      - name: Verify the golden replays and every proof
        run: |
          python -m pytest -q tests/replay/test_golden.py
          find levels -name '*.chase' -print0 | xargs -0 chase verify
      - name: Build the folder, and verify a proof with it
        run: |
          python desktop/build.py
          dist/chase/chase verify levels/homing/homing-1.chase
      # An artifact keeps no file modes or links, and a tar file does.
      - run: tar -czf "chase-$RUNNER_OS.tar.gz" -C dist .
      - uses: actions/upload-artifact@v4
        with:
          name: chase-${{ runner.os }}
          path: chase-${{ runner.os }}.tar.gz
