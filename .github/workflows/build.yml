name: build

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  test:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, macos-latest, windows-latest]
        python: ["3.10", "3.13"]
    runs-on: ${{ matrix.os }}
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: ${{ matrix.python }}
      - run: python build/check.py

  package:
    strategy:
      fail-fast: false
      matrix:
        include:
          - { os: ubuntu-latest, file: blackjack, name: blackjack-linux-x86_64, flags: --portable }
          - { os: macos-latest, file: blackjack, name: blackjack-macos-arm64, flags: "" }
          - { os: windows-latest, file: blackjack.exe, name: blackjack-windows-x86_64.exe, flags: "" }
    runs-on: ${{ matrix.os }}
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - if: runner.os == 'Linux'
        uses: mamba-org/setup-micromamba@v3
      - run: python build/package.py ${{ matrix.flags }}
      - run: python build/smoke.py
      - if: runner.os == 'Linux'
        run: sudo env "PATH=$PATH" python build/bare.py --old
      - run: mv "dist/${{ matrix.file }}" "${{ matrix.name }}"
      - uses: actions/upload-artifact@v6
        with:
          name: ${{ matrix.name }}
          path: ${{ matrix.name }}
          if-no-files-found: error

  # One Python builds the zip file. Every system then plays that very file, on an older Python and a newer one.
  pyz:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.13"
      - run: python build/package.py --pyz
      - run: python build/smoke.py --pyz
      - uses: actions/upload-artifact@v6
        with:
          name: blackjack.pyz
          path: dist/blackjack.pyz
          if-no-files-found: error

  play-pyz:
    needs: pyz
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, macos-latest, windows-latest]
        python: ["3.10", "3.14"]
    runs-on: ${{ matrix.os }}
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: ${{ matrix.python }}
      - uses: actions/download-artifact@v7
        with:
          name: blackjack.pyz
          path: dist
      - run: python build/smoke.py --pyz

  release:
    if: startsWith(github.ref, 'refs/tags/v')
    needs: [test, package, play-pyz]
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v7
        with:
          merge-multiple: true
      - run: sha256sum blackjack* > SHA256SUMS
      # The release exists already if it was made on GitHub's site, or if this job is being run again.
      - run: |
          if gh release view "$GITHUB_REF_NAME" > /dev/null; then
            gh release upload "$GITHUB_REF_NAME" --clobber blackjack* SHA256SUMS
          else
            gh release create "$GITHUB_REF_NAME" --generate-notes blackjack* SHA256SUMS
          fi
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
