name: Check

on:
  pull_request:
  workflow_call:

permissions:
  contents: read

jobs:
  check:
    runs-on: ubuntu-latest
    container: node:20-bookworm
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v6
      # The checkout belongs to the runner's user, and the container runs as root.
      - run: git config --global --add safe.directory "$GITHUB_WORKSPACE"
      - run: .ci/install-programs
      - run: .ci/install-engines
      - run: npm run check
      - run: npm run docs
      - run: npm run verify
      - run: npm test -- --all
        env:
          CARTOUCHE_SKIP_NOTHING: but-samples
      - uses: actions/upload-artifact@v6
        with:
          name: site
          path: apps/site/dist
