#!/usr/bin/env bash
# Records a machine in MAME in each of its regions, and compares what it played with the score.
# The recordings stay in build/audio.
# usage: recordings.sh MACHINE LISTEN MUSIC...
set -uo pipefail
here=$(dirname "$0")
# shellcheck source=tally.sh
source "$here/tally.sh"

machine=$1 listen=$2 music=("${@:3}")
mame=("$here/../../tools/launch/mame" --machine "$machine")

# hear FOLDER PERCENT-SPEED
hear() {
    "$listen" "$1/sound.wav" "$2" "${music[@]}" <"$1/cues"
}

# A recording that is 3 % fast is half a semitone sharp.
is_refused_when_fast() {
    local heard
    heard=$(hear "$1" 103)
    [[ $heard == *"FAILED title: the tempo"* && $heard =~ FAILED\ title:\ [0-9]+\ lead ]]
}

check_region() {
    local work=build/audio/$machine-$1 setup='' rate=48000
    # MAME's PAL 800 has an NTSC clock, which is 16 cents sharp. Its PAL XL has the true one.
    [[ $machine-$1 == atari-pal ]] && setup=xl
    # MAME's TED rounds each period to whole samples.
    [[ $machine == plus4 ]] && rate=384000
    rm -rf "$work" && mkdir -p "$work"
    if "${mame[@]}" --region "$1" --setup "$setup" --script "$here/record.lua" --work "$work" \
        --timeout 180 -- -wavwrite sound.wav -samplerate "$rate" >"$work/cues" &&
        hear "$work" 100; then
        verdict "the recording is refused when played fast" is_refused_when_fast "$work"
    else
        echo "FAILED to record: $(tail -n 1 "$work/cues")"
    fi
}

for region in $("${mame[@]}" --list regions); do
    check_region "$region" | sed -E "s/^(ok|FAILED) /&$machine $region: /"
done | tally
