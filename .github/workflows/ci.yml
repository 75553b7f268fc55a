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
    name: ${{ matrix.command }} on ${{ matrix.os }} with Node ${{ matrix.node }}
    runs-on: ${{ matrix.os }}
    timeout-minutes: 60
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest]
        node: ['20', '22', '24', '26']
        command: ['.ci/run', 'npm run test:install']
        # .ci/run needs apt and strace. These two Nodes load different SQLite drivers.
        include:
          - { os: macos-latest, node: '20', command: 'npm test' }
          - { os: macos-latest, node: '24', command: 'npm test' }
          - { os: macos-latest, node: '20', command: 'npm run test:install' }
          - { os: macos-latest, node: '24', command: 'npm run test:install' }
    steps:
      - uses: actions/checkout@v6
        with:
          # The install test clones this checkout.
          fetch-depth: 0
          persist-credentials: false
      - name: Put a Node with the other SQLite driver further down the PATH
        uses: actions/setup-node@v6
        with:
          node-version: ${{ matrix.node == '20' && '24' || '20' }}
          check-latest: true
      - uses: actions/setup-node@v6
        with:
          node-version: ${{ matrix.node }}
          # npm 12 needs a recent release of each major version.
          check-latest: true
      - name: Install the programs that the tests drive
        if: runner.os == 'macOS'
        run: brew install fish tmux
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
