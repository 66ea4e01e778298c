# Publishes the hub. Once, in the repository's Settings, under Pages, set the source to GitHub Actions.
name: Publish

on:
  push:
    branches: [main]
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
          rustup toolchain install 1.95 --profile minimal --target wasm32-unknown-unknown
          rustup default 1.95
      - run: cargo xtask site
        env:
          CURBCUT_REPORT: ${{ github.server_url }}/${{ github.repository }}/issues
      - uses: actions/upload-pages-artifact@v5
        with:
          path: target/site/www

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
