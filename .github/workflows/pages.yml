# Publishes the game on GitHub Pages. In the repository's settings, set the Pages source to GitHub Actions.
# It works in a copy of the source, and in a repository that holds only upfour-site-VERSION.tar.gz.
name: Pages

on:
  push:
    branches: [main]
  workflow_dispatch:

permissions:
  contents: read
  pages: read

concurrency: pages

jobs:
  build:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v7
      - if: hashFiles('Cargo.lock') != ''
        uses: actions/cache@v6
        with:
          path: ~/.cache/upfour
          key: tools-${{ hashFiles('Cargo.lock', 'scripts/setup.sh') }}
      - if: hashFiles('Cargo.lock') != ''
        uses: actions/setup-node@v7
        with:
          node-version: 26
      - name: Install Rust
        if: hashFiles('Cargo.lock') != ''
        run: rustup toolchain install 1.100 --profile minimal && rustup default 1.100
      - id: pages
        if: hashFiles('Cargo.lock') != ''
        uses: actions/configure-pages@v6
      - name: Build
        if: hashFiles('Cargo.lock') != ''
        env:
          UPFOUR_ADDRESS: ${{ steps.pages.outputs.base_url }}
        run: scripts/package && cp target/packages/upfour-site-*.tar.gz .
      - name: Unpack
        run: tar -xzf "$(printf '%s\n' upfour-site-*.tar.gz | sort -V | tail -n 1)"
      - uses: actions/upload-pages-artifact@v5
        with:
          path: upfour

  deploy:
    needs: build
    runs-on: ubuntu-latest
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deployment.outputs.page_url }}
    steps:
      - id: deployment
        uses: actions/deploy-pages@v5
