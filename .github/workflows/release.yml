# docs/releasing.md gives the steps. npm knows this workflow by its file name and its environment.
name: Release

on: workflow_dispatch

concurrency: release

permissions:
  contents: read

jobs:
  branch:
    runs-on: ubuntu-latest
    steps:
      - name: Refuse any branch but main
        if: github.ref != 'refs/heads/main'
        run: |
          echo "::error::Nothing was published: run this workflow on main."
          exit 1

  ci:
    needs: branch
    uses: ./.github/workflows/ci.yml

  publish:
    needs: ci
    runs-on: ubuntu-latest
    timeout-minutes: 30
    environment: npm
    permissions:
      contents: write # for the tags
      id-token: write # for provenance and trusted publishing
    steps:
      - uses: actions/checkout@v6
      - uses: actions/setup-node@v6
        with:
          # Its npm can do trusted publishing, and Node 20's cannot.
          node-version: lts/*
          package-manager-cache: false
      - name: Install the pinned pnpm, which Changesets publishes with
        run: npm install --global "$(node --print 'require("./package.json").packageManager')"
      - run: npm run build
      - name: Publish
        env:
          NPM_CONFIG_PROVENANCE: 'true'
        run: |
          git config user.name "$GITHUB_ACTOR"
          git config user.email "$GITHUB_ACTOR_ID+$GITHUB_ACTOR@users.noreply.github.com"
          npm run release:publish
      - name: Push the tags of whatever was published
        if: ${{ !cancelled() }}
        run: git push origin --tags
