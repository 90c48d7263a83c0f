# What the shell suites share. A check is a function that fails at its first failing command.
# shellcheck shell=bash

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/../.." && pwd)
export root
passed=0 failed=0

# check FUNCTION [ARGUMENT]...: runs it in an empty folder whose name has a space in it.
# CHECKS=part_of_a_name leaves out the others.
check() {
    local scratch status
    [[ $* == *"${CHECKS-}"* ]] || return 0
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

# await COMMAND...: repeats it until it succeeds, for PATIENCE seconds.
await() {
    local deadline=$((SECONDS + ${PATIENCE:-90}))
    until "$@"; do
        ((SECONDS < deadline)) || { echo "gave up waiting for: $*" && return 1; }
        sleep 0.1
    done
}

# start_display [OPTION]...: an X server that lasts as long as the check.
start_display() {
    mkfifo number
    Xvfb -displayfd 4 -nolisten tcp -screen 0 400x300x24 "$@" 4>number &
    server=$!
    trap 'kill "$server"' EXIT
    DISPLAY=:$(head -n 1 number)
    export DISPLAY
}

finish() {
    echo "$passed passed, $failed failed"
    ((failed == 0))
}
