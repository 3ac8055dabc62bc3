name: Test and release

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:

permissions:
  contents: read

jobs:
  # The whole suite is written for Debian's toolchains. Bubblewrap's wall is tried only where it is allowed,
  # so the container is privileged.
  linux:
    runs-on: ubuntu-latest
    container:
      image: rust:1.95-bookworm
      options: --privileged --init
    steps:
      - uses: actions/checkout@v6
      - run: git config --global --add safe.directory "$GITHUB_WORKSPACE"
      - run: rustup component add clippy rustfmt
      - run: .ci/run
      - run: tools/release
        if: github.ref_type == 'tag'
      - uses: actions/upload-artifact@v7
        if: github.ref_type == 'tag'
        with:
          name: cross-built
          path: target/dist/sweepbox-*.*

  others:
    strategy:
      fail-fast: false
      matrix:
        os: [macos-latest, windows-latest]
    runs-on: ${{ matrix.os }}
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v6
      - run: rustup default 1.95
      - run: cargo test --locked --release --workspace --lib --bins
      - run: cargo test --locked --release --test end_to_end -- fuel_is_exact a_nan_has
      - run: cargo build --locked --release
      - run: cargo run --locked --release -- setup
      - uses: actions/setup-python@v6
        with:
          python-version: "3.12"
      - run: pip install ziglang==0.17.1
      - name: From a starter to a mark
        run: |
          export PATH=$PWD/target/release:$PATH
          sweepbox new robot --lang c
          mkdir class
          sweepbox build robot -o class/robot.wasm
          sweepbox check class/robot.wasm
          sweepbox run robot --native --seed test
          cp -R robot class/source
          sweepbox grade class --build --out marks --count 10
      - name: Pack
        if: github.ref_type == 'tag' && runner.os == 'macOS'
        run: |
          mkdir sweepbox-macos-arm64
          cp -R target/release/sweepbox LICENSE README.md docs fills sweepbox-macos-arm64
          tar -czf sweepbox-macos-arm64.tar.gz sweepbox-macos-arm64
      - uses: actions/upload-artifact@v7
        if: github.ref_type == 'tag' && runner.os == 'macOS'
        with:
          name: macos
          path: sweepbox-macos-arm64.tar.gz

  release:
    if: github.ref_type == 'tag'
    needs: [linux, others]
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/checkout@v6
      - uses: actions/download-artifact@v8
        with:
          merge-multiple: true
      - name: Add the compiler to the macOS archive
        run: |
          tar -xzf sweepbox-macos-arm64.tar.gz
          tools/pack-compiler sweepbox-macos-arm64
          tar -czf sweepbox-macos-arm64.tar.gz sweepbox-macos-arm64
          rm -r sweepbox-macos-arm64
      - run: |
          sha256sum sweepbox-* > SHA256SUMS
          gh release create "$GITHUB_REF_NAME" --repo "$GITHUB_REPOSITORY" --generate-notes sweepbox-* SHA256SUMS
        env:
          GH_TOKEN: ${{ github.token }}
