# The checks of .ci/run. The conformance corpus is not in the repository, so its tests are skipped here.
name: CI
on:
  push:
    branches: [main]
  pull_request:
permissions:
  contents: read
jobs:
  check:
    runs-on: ubuntu-latest
    container: node:20-bookworm
    steps:
      - uses: actions/checkout@v4
      - run: git config --global --add safe.directory "$GITHUB_WORKSPACE"
      - run: bash .ci/install-system-packages
      - run: npm run test:full
      - run: npm run lint
      - run: npm run typecheck
