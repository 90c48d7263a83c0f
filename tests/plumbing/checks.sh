# What the shell suites share. A check is a function that fails at its first failing command.
# shellcheck shell=bash

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/../.." && pwd)
export root
passed=0 failed=0

# check FUNCTION [ARGUMENT]...: runs it in an empty folder whose name has a space in it.
check() {
    local scratch status
    scratch=$(mktemp -d "${TMPDIR:-/tmp}/lightwall test.XXXXXX")
    (
        set -e
        cd "$scratch"
        "$@"
    ) >"$scratch.log" 2>&1
    status=$?
    if ((status == 0)); then
        echo "ok ${*//_/ }"
        passed=$((passed + 1))
    else
        echo "FAILED ${*//_/ }"
        sed 's/^/    /' "$scratch.log"
        failed=$((failed + 1))
    fi
    rm -rf "$scratch" "$scratch.log"
}

# expect_status STATUS COMMAND...: keeps all that the command prints in ./output.
expect_status() {
    local expected=$1 status=0
    shift
    "$@" >output 2>&1 || status=$?
    ((status == expected)) || { cat output && echo "status $status, not $expected: $*" && false; }
}

# expect_line PATTERN [FILE]
expect_line() {
    grep -Eq -- "$1" "${2:-output}" || { cat "${2:-output}" && echo "no line like: $1" && false; }
}

finish() {
    echo "$passed passed, $failed failed"
    ((failed == 0))
}
