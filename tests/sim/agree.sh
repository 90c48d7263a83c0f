#!/bin/sh
# Runs each case of cases.txt on the build machine, in sim65 unoptimised with the C twins, and in
# sim65 as shipped with the kernels. All three must print the same.
set -eu

MOST_CYCLES=4000000000
out=build/sim/agree
mkdir -p $out
passed=0
failed=0

# agree PROGRAM ARGUMENT...
agree() {
    program=tests/sim/$1.bin
    builds='sim-plain sim'
    # Unoptimised, the whole game is too large for the 6502.
    case $1 in monkey*) builds=sim ;; esac
    shift
    "build/checked/$program" "$@" >$out/host && test -s $out/host || return 1
    for build in $builds; do
        sim65 -x $MOST_CYCLES "build/$build/$program" "$@" >"$out/$build" || return 1
        if ! cmp -s $out/host "$out/$build"; then
            echo "the host (<) and sim65 build/$build/$program $* (>) part at:"
            diff $out/host "$out/$build" | awk '/^[<>]/ && !seen[$1]++'
            return 1
        fi
    done
}

while read -r case; do
    case $case in '' | '#'*) continue ;; esac
    # shellcheck disable=SC2086 # a case is a list of words
    if agree $case; then
        passed=$((passed + 1))
    else
        echo "FAILED: $case"
        failed=$((failed + 1))
    fi
done <tests/sim/cases.txt

echo "$passed passed, $failed failed"
test $failed -eq 0
