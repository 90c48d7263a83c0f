#!/bin/sh
# moves.sh PROGRAM [NAME=NUMBER]...: the cycles of ai_think() in sim65, over the ticks of a match.
# Prints the mean, the worst, and the least by which a tick kept within its budget.
set -eu

program=$1
shift
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

sim65 "$program" record "$@" 2>"$work/budgets" >"$work/memories"
split -a 5 -b 8192 "$work/memories" "$work/tick."
idle=$(sim65 -c "$program" idle <"$work/tick.aaaaa")
for tick in "$work"/tick.*; do
    sim65 -c "$program" think <"$tick"
done >"$work/cycles"
paste "$work/budgets" "$work/cycles" | awk -v idle="${idle% *}" '
    {
        cycles = $2 - idle
        sum += cycles
        if (cycles > worst) worst = cycles
        if (NR == 1 || $1 - cycles < margin) margin = $1 - cycles
    }
    END { printf "%d %d %d\n", sum / NR, worst, margin }'
