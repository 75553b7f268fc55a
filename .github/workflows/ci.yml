name: CI

on:
  push:
    branches: [main]
  pull_request:
  workflow_call:

permissions:
  contents: read

jobs:
  test:
    name: ${{ matrix.command }} on Node ${{ matrix.node }}
    runs-on: ubuntu-latest
    timeout-minutes: 60
    strategy:
      fail-fast: false
      matrix:
        node: ['20', 'lts/*']
        command: ['.ci/run', 'npm run test:install']
    steps:
      - uses: actions/checkout@v6
        with:
          # The install test clones this checkout.
          fetch-depth: 0
          persist-credentials: false
      - uses: actions/setup-node@v6
        with:
          node-version: ${{ matrix.node }}
      - run: ${{ matrix.command }}

  changeset:
    name: A changed package has a changeset
    # The release branch changes manifests, and uses the changesets up.
    if: github.event_name == 'pull_request' && github.head_ref != 'release'
    runs-on: ubuntu-latest
    timeout-minutes: 15
    steps:
      - uses: actions/checkout@v6
        with:
          fetch-depth: 0
          persist-credentials: false
      - uses: actions/setup-node@v6
        with:
          node-version: lts/*
      - run: npm run build
      - run: npm run changeset -- status --since="origin/$GITHUB_BASE_REF"
