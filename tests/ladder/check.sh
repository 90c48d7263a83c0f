#!/bin/sh
# Short seeded series on the ladder, the look-ahead's fixed depth, and the trainer.
set -eu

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

# takes LEAST MOST ARGUMENT...: the share of the ladder's first player.
takes() {
    least=$1 most=$2
    shift 2
    build/ladder "$@" | awk -v least="$least" -v most="$most" '
        { fits = $6 >= least && $6 <= most } END { exit !fits }'
}

# Each third of the stages is clearly harder than the last.
gauntlet_gets_harder() {
    build/ladder --games 24 person gauntlet | awk '
        { third[int((NR - 1) / 4)] += $NF / 4 }
        END { exit !(NR == 12 && third[0] > third[1] + 0.1 && third[1] > third[2] + 0.1) }'
}

# gets_to ROUNDS ARGUMENT...: the mean depth of deep's look-ahead.
gets_to() {
    rounds=$1
    shift
    build/ladder --games 2 "$@" deep+search hunter | grep -q "rounds $rounds,"
}

# refuses MESSAGE COMMAND...
refuses() {
    message=$1
    shift
    ! "$@" </dev/null >/dev/null 2>"$work/error" && grep -q -e "$message" "$work/error"
}

# Both ways are dead ends, and only the one to the east outlasts the rival's.
bot_goes_east() {
    test "$(printf '16 3\n################\n# 1       #2   #\n################\n' |
        build/lightwall-bot "$@")" = 2
}

# trains_repeatably NETWORK: a seed gives one result, which the trainer can read again.
trains_repeatably() {
    for run in first second; do
        build/train "$1" 7 1 "tools/train/base/$1.txt" >"$work/$run" 2>"$work/$run.log" || return 1
    done
    cmp -s "$work/first" "$work/second" && cmp -s "$work/first.log" "$work/second.log" &&
        build/train "$1" 8 1 "$work/first" >/dev/null 2>"$work/next.log" &&
        ! cmp -s "$work/first.log" "$work/next.log"
}

check takes 0.65 0.93 --games 128 hunter rookie
check takes 0.65 0.93 --games 128 ranger hunter
check takes 0.65 0.93 --games 128 ace ranger
check takes 0.65 0.93 --games 128 master ace
check takes 0.65 0.93 --games 128 champion master
check takes 0.5 1 --games 128 --tick 80 champion voronoi2
check takes 0.75 1 --games 12 --width 15 --height 15 chambers voronoi3
check takes 0.6 1 --games 16 --width 15 --height 15 sampler voronoi
check takes 0.7 1 --games 32 person rookie
check gauntlet_gets_harder
check gets_to 3.0 --rounds 3
check bot_goes_east --level deep+search --rounds 4
check refuses '--rounds takes a number from 1 to 8' build/ladder --rounds 9 deep+search deep
check refuses '--rounds needs a player that looks ahead' build/ladder --rounds 2 ace deep
check refuses '--tick takes 200, 160, 120 or 80' build/ladder --tick 100 ace deep
check refuses 'bad number of rounds' build/lightwall-bot --level deep+search --rounds 0
check refuses 'only a level with +search' build/lightwall-bot --rounds 2
check trains_repeatably champion
check trains_repeatably flat
check refuses 'expected 1920 weights, but found 0' build/train champion 1 1 /dev/null

echo "$passed passed, $failed failed"
test $failed -eq 0
