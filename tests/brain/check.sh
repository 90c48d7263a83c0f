#!/bin/sh
# The brains as whole programs: on the 6502, in the bot, on the ladder, and as files.
set -eu

duels=tests/brain/duels.bin
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
passed=0
failed=0

check() {
    if "$@"; then
        passed=$((passed + 1))
    else
        echo "FAILED: $*"
        failed=$((failed + 1))
    fi
}

# plays_the_hosts_moves KIND SEARCH SEED
plays_the_hosts_moves() {
    build/checked/$duels play "$@" >"$work/host" && test -s "$work/host" &&
        sim65 -x 1000000000 build/sim/$duels play "$@" >"$work/sim" || return 1
    cmp -s "$work/host" "$work/sim" && return
    diff "$work/host" "$work/sim" | awk '/^[<>]/ && !seen[$1]++'
    return 1
}

# keeps_its_budget KIND SEARCH SEED: no move costs more than its charge, which spares the panel's share.
keeps_its_budget() {
    figures=$(tests/bench/moves.sh build/sim/$duels "$@") && test "${figures##* }" -ge 0
}

# takes_at_least SHARE BRAIN OPPONENT
takes_at_least() {
    build/ladder --games 64 "$2" "$3" | awk -v least="$1" '{ share = $6 } END { exit share < least }'
}

# Nine settles in ten come to rest before a cap.
comes_to_rest() {
    build/ladder --games 16 "$1" voronoi | awk '/capped/ { rests = $NF + 0 <= 10 } END { exit !rests }'
}

# A cut changes one move in twenty, and leaves less than 0.4 of the points.
is_crippled() {
    build/ladder --games 64 "$1" voronoi2 |
        awk '/changed/ { hurt = $6 < 0.4 && $NF + 0 >= 5 } END { exit !hurt }'
}

# The only way out is east.
bot_answers() {
    test "$(printf '6 4\n######\n#1  2#\n## ###\n######\n' | build/lightwall-bot --level "$1")" = 2
}

# refuses MESSAGE SED-SCRIPT
refuses() {
    sed "$2" disk/brains/flat.txt >"$work/flat.txt"
    ! build/tools/pack-brains "$work/flat.txt" disk/brains/deep.txt >/dev/null 2>"$work/error" &&
        grep -q "flat.txt: $1" "$work/error"
}

for seed in 0 1 2 5 10 13 17; do
    check plays_the_hosts_moves 1 $((seed % 2)) $seed
done
check plays_the_hosts_moves 0 0 3
check plays_the_hosts_moves 0 1 6
check plays_the_hosts_moves 2 1 100
check plays_the_hosts_moves 1 1 200
check keeps_its_budget 0 1 201
check keeps_its_budget 0 1 101
check keeps_its_budget 1 0 102
check keeps_its_budget 1 1 100
check keeps_its_budget 2 1 103
check takes_at_least 0.75 deep hunter
check takes_at_least 0.35 deep voronoi
check takes_at_least 0.5 deep voronoi2
check takes_at_least 0.8 deep+search voronoi
check takes_at_least 0.45 deep+search voronoi2
check comes_to_rest flat
check comes_to_rest deep
check is_crippled deep-feedback
check is_crippled deep-layers
for level in flat deep flat+search deep+search; do
    check bot_answers $level
done
check refuses 'neuron 0: expected a number from -8 to 7, but found 8' '2s/sees *[-0-9]*/sees 8/'
check refuses 'neuron 0: expected a gauge or a cell' '1s/tracks [0-9]*/tracks 50/'
check refuses 'neuron 0: expected sees, but found the end' '1q'
check refuses 'neuron 10: expected the end, but found 1' "\$s/\$/ 1/"

echo "$passed passed, $failed failed"
test $failed -eq 0
