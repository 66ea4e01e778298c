# Tests the game and publishes it. Once, in the repository's Settings, under Pages, set the
# source to GitHub Actions.
name: Publish

on:
  push:
    branches: [main, master]
  workflow_dispatch:

permissions:
  contents: read

concurrency:
  group: pages

jobs:
  build:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v7
      - name: Install Rust
        run: |
          rustup toolchain install RUST_VERSION --profile minimal --target wasm32-unknown-unknown
          rustup default RUST_VERSION
      - name: Keep curbcut between runs
        uses: actions/cache@v5
        with:
          path: ~/curbcut
          key: curbcut-${{ runner.os }}-${{ hashFiles('.github/workflows/pages.yml') }}
      # From the same source as in Cargo.toml. `curbcut pin` changes both.
      - name: Install curbcut
        run: |
          cargo install curbcut-cli --locked --root ~/curbcut
      - run: cargo test
      - run: ~/curbcut/bin/curbcut build --out dist
      - uses: actions/upload-pages-artifact@v5
        with:
          path: dist

  deploy:
    needs: build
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
