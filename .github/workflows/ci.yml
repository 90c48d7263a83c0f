name: CI

on: [push, pull_request]

permissions:
  contents: read

jobs:
  check:
    runs-on: ubuntu-latest
    container: debian:12
    timeout-minutes: 30
    steps:
      - name: Install what the checkout and make need
        run: apt-get update && apt-get install -y --no-install-recommends ca-certificates git make
      - uses: actions/checkout@v4
      - name: Lint and test
        run: |
          git config --global --add safe.directory "$GITHUB_WORKSPACE"
          .ci/run
      - name: Keep the images and the web page
        uses: actions/upload-artifact@v4
        with:
          name: lightwall-images
          if-no-files-found: error
          path: |
            build/lightwall*.*
            build/web
      - name: Keep the logs and screenshots of a failure
        if: failure()
        uses: actions/upload-artifact@v4
        with:
          name: failures
          path: |
            build/test-logs
            build/failures
