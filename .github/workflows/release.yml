# On a tag such as v1.2.0: builds the program for three systems and the page, attaches them all to a release, and
# publishes the page as the repository's site. The site needs "GitHub Actions" as its source, under Settings, Pages, and
# a rule that lets tags deploy to the environment github-pages.
name: release

on:
  push:
    tags: ["v*"]

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  program:
    strategy:
      matrix:
        include:
          # musl is linked in, so the program runs on any Linux, whatever its C library.
          - { runner: ubuntu-latest, target: x86_64-unknown-linux-musl, name: linux-x86_64 }
          - { runner: macos-latest, target: aarch64-apple-darwin, name: macos-arm64 }
          - { runner: macos-latest, target: x86_64-apple-darwin, name: macos-x86_64 }
          - { runner: windows-latest, target: x86_64-pc-windows-msvc, name: windows-x86_64 }
    runs-on: ${{ matrix.runner }}
    env:
      TARGET: ${{ matrix.target }}
      NAME: queens-${{ matrix.name }}
      # So that a student needs no Visual C++ runtime.
      CARGO_TARGET_X86_64_PC_WINDOWS_MSVC_RUSTFLAGS: -C target-feature=+crt-static
    steps:
      - uses: actions/checkout@v6
      - run: rustup target add "$TARGET"
      - if: runner.os == 'Linux'
        run: sudo apt-get update && sudo apt-get install -y musl-tools
      - run: cargo build --locked --release --target "$TARGET"
      - name: Pack
        run: |
          mkdir "$NAME" packed
          cp LICENSE README.md README.zh.md "$NAME"
          if [[ $RUNNER_OS == Windows ]]; then
            cp "target/$TARGET/release/queens.exe" "$NAME"
            7z a "packed/$NAME.zip" "$NAME"
          else
            cp "target/$TARGET/release/queens" "$NAME"
            tar czf "packed/$NAME.tar.gz" "$NAME"
          fi
      - name: Try it
        if: matrix.name != 'macos-x86_64'
        run: test "$("$NAME/queens" count 8)" = 92
      - uses: actions/upload-artifact@v7
        with:
          name: queens-${{ matrix.name }}
          path: packed/*

  page:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v6
      - run: rustup target add wasm32-unknown-unknown
      - run: web/build
      - uses: actions/upload-artifact@v7
        with:
          name: queens-page
          path: target/dist/queens.html
      - run: cp target/dist/queens.html target/dist/index.html
      - uses: actions/upload-pages-artifact@v5
        with:
          path: target/dist

  release:
    needs: [program, page]
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v8
        with:
          pattern: queens-*
          merge-multiple: true
          path: files
      - run: gh release create "$GITHUB_REF_NAME" files/* --repo "$GITHUB_REPOSITORY" --generate-notes
        env:
          GH_TOKEN: ${{ github.token }}

  site:
    needs: release
    runs-on: ubuntu-latest
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - id: deploy
        uses: actions/deploy-pages@v5
