name: Test and package

on:
  push:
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
    runs-on: ${{ matrix.os }}
    steps:
      - uses: actions/checkout@v4
        with:
          fetch-depth: 0 # make promises compares with the released commit
      - uses: actions/setup-go@v5
        with:
          go-version: 1.26.x # go.mod names the oldest patch, which lacks the security fixes
          check-latest: true
      - if: runner.os == 'Windows'
        run: choco install make --no-progress
      - run: .ci/run

  package:
    needs: test
    strategy:
      fail-fast: false
      matrix:
        # A program needs a glibc as new as the one it was built with, so Linux is the oldest runner: glibc 2.35.
        os: [ubuntu-22.04, macos-latest, windows-latest]
    runs-on: ${{ matrix.os }}
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-go@v5
        with:
          go-version: 1.26.x
          check-latest: true
      - if: runner.os == 'Windows'
        run: choco install make --no-progress
      - run: make package
      - uses: actions/upload-artifact@v4
        with:
          name: packages-${{ matrix.os }}
          path: dist/*
