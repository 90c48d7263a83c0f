# What the suites of this folder share.
# shellcheck shell=bash

# verdict NAME COMMAND...
verdict() {
    if "${@:2}"; then echo "ok $1"; else echo "FAILED $1"; fi
}

# Passes its input on, counts the verdicts in it, and fails unless all are good.
tally() {
    awk '{ print } /^ok / { passed++ } /^FAILED / { failed++ }
        END { printf "%d passed, %d failed\n", passed, failed; exit failed || !passed }'
}
