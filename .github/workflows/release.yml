# Keeps a pull request with the next versions open, and publishes to npm when it is merged. See .changeset/README.md.
name: Release
on:
  push:
    branches: [main]
concurrency: release
permissions: {}
jobs:
  release:
    if: vars.RELEASES == 'on'
    runs-on: ubuntu-latest
    permissions:
      contents: write
      pull-requests: write
      id-token: write
    steps:
      - uses: actions/checkout@v4
      - uses: pnpm/action-setup@v4
      - uses: actions/setup-node@v4
        with:
          node-version: 22
      - run: npm test
      # The tests build no type declarations, and the packages must have them.
      - run: npm run build
      - uses: changesets/action@v1
        with:
          version: pnpm run release:version
          publish: pnpm exec changeset publish
          title: Release the next version
          commit: Release the next version
        env:
          GITHUB_TOKEN: ${{ secrets.GITHUB_TOKEN }}
          NPM_TOKEN: ${{ secrets.NPM_TOKEN }}
          NPM_CONFIG_PROVENANCE: "true"
