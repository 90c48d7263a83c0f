#!/usr/bin/env bash
# Runs the player in sim65, and compares every tick of every tune with the score.
# usage: player.sh PLAYER EXPECT MUSIC...
set -uo pipefail
# shellcheck source=tally.sh
source "$(dirname "$0")/tally.sh"

player=$1 expect=$2 music=("${@:3}")
tunes=(none title ride round_won round_drawn match_won game_over chase match_point)
TICKS=7000 # twice round the title

follows_score() {
    local expected
    expected=$("$expect" "$1" $TICKS "${music[@]}" | cksum) &&
        [[ $(sim65 "$player" "$1" $TICKS "$2" | cksum) == "$expected" ]]
}

{
    sim65 "$player" || echo "FAILED the player ran to its end"
    for tune in "${!tunes[@]}"; do
        for rate in 50 60; do
            verdict "${tunes[tune]} follows its score at $rate Hz" follows_score "$tune" $rate
        done
    done
} | tally
