#!/usr/bin/env bash
# Gives the converter the game's music, saved in other ways and spoilt in many.
# usage: converter.sh CONVERTER FOLDER
set -uo pipefail
# shellcheck source=tally.sh
source "$(dirname "$0")/tally.sh"

converter=$1 music=$2
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
find "$music" -maxdepth 1 -iname '*.txt' -print0 | LC_ALL=C sort -fz | xargs -0 cat >"$work/all.txt"
"$converter" "$work/all.txt" >"$work/tables"

# same_through FILTER...
same_through() {
    "$@" <"$work/all.txt" >"$work/saved.txt" && "$converter" "$work/saved.txt" | cmp - "$work/tables"
}

# same_after SED-ARGUMENTS...
same_after() {
    same_through sed "$@"
}

# The build's own rule, on a copy of what it needs.
make_tables() {
    MAKEFLAGS='' make -s -C "$work/tree" -f "$PWD/disk/music/music.mk" -f "$PWD/tools/music/music.mk" \
        -o build/tools/music build/gen/music.inc
}

# builds_from NAME: with all the music in a file of that name, and a mistake in it noticed afterwards.
builds_from() {
    local file=$work/tree/disk/music/$1
    rm -rf "$work/tree"
    install -D "$converter" "$work/tree/build/tools/music"
    install -D "$work/all.txt" "$file"
    make_tables && cmp "$work/tree/build/gen/music.inc" "$work/tables" || return
    find "$work/tree" -exec touch -t 202001010000 {} +
    echo 'pattern x' >>"$file"
    [[ $(make_tables 2>&1) == "disk/music/$1:"*"this pattern is empty"* ]]
}

# fails_with MESSAGE ARGUMENT...: the converter fails with one line that has the message in it.
fails_with() {
    local said
    ! said=$("$converter" "${@:2}" 2>&1 >/dev/null) && [[ $said == *"$1"* && $said != *$'\n'* ]] &&
        return
    echo "it said: $said"
    return 1
}

# refuses TEXT LINE CAUSE: TEXT, with ; for a new line, is read before the game's music.
refuses() {
    printf '%b\n' "${1//;/\\n}" >"$work/new.txt"
    verdict "refuses: $3" fails_with "new.txt:$2: $3" "$work/new.txt" "$music"
}

# overflows TEXT COUNT CAUSE: likewise for COUNT copies of TEXT, each with its number for N.
overflows() {
    seq "$2" | sed "s/.*/${1//N/\&}/; s/;/\n/g" >"$work/new.txt"
    verdict "refuses: $3" fails_with "$3" "$music" "$work/new.txt"
}

# misses KIND NAME: the music without that block is refused.
misses() {
    sed "/^$1 $2/,/^\$/d" "$work/all.txt" >"$work/less.txt"
    verdict "misses the $1 $2" fails_with "no file has the $1" "$work/less.txt"
}

check_saving() {
    verdict "takes CRLF" same_after 's/$/\r/'
    verdict "takes CR" same_through tr '\n' '\r'
    verdict "takes UTF-16" same_through iconv -f UTF-8 -t UTF-16
    verdict "takes no-break spaces" same_after 's/ /\xC2\xA0/g'
    verdict "takes a comment in Latin-1" same_after '1s/^/# Caf\xE9\n/'
    verdict "takes a byte-order mark" same_after '1s/^/\xEF\xBB\xBF/'
    verdict "takes tabs and trailing spaces" same_after 's/  */\t/g; s/$/  /'
    verdict "takes comments and blank lines" same_after 's/$/ # C#4\n/'
    verdict "takes no last newline" same_after -z 's/\n*$//'
    verdict "takes A# for Bb" same_after 's/Bb/A#/g'
}

check_files() {
    verdict "refuses no files" fails_with usage
    verdict "refuses a missing file" fails_with "cannot read $work/none" "$work/none"
    mkdir "$work/empty"
    verdict "refuses an empty folder" fails_with "$work/empty: it has no .txt file" "$work/empty"
    verdict "refuses two folders" fails_with "only one folder" "$music" "$music"
    printf '\na\0b' >"$work/binary.txt"
    verdict "refuses a zero byte" fails_with "binary.txt: this is not plain text" "$work/binary.txt"
    for name in 'my tune.txt' 'tune (2).txt' 'tune [old].txt' TUNE.TXT "it's \$5; 100%: #1.txt"; do
        verdict "builds from $name" builds_from "$name"
    done
    refuses "$(printf 'x%.0s' {1..251})" 1 "the line is longer than 250 characters"
    refuses '# a;;song x' 3 "expected instrument, drum, effect, engines, pattern or tune"
    refuses 'pattern x' 1 "this pattern is empty"
    refuses 'pattern x y;-/1' 1 "expected 'pattern NAME'"
    refuses 'pattern x-y;-/1' 1 "the name 'x-y' may have only"
    misses tune round_won
    misses effect turn
    misses engines ''
}

check_sounds() {
    refuses 'instrument x;saw 1 +0' 2 "expected 'WAVE VOLUME PITCH TICKS'"
    refuses 'instrument x;sine 1 +0 1' 2 "the wave must be"
    refuses 'instrument x;saw 16 +0 1' 2 "the volume must be from 0 to 15, not '16'"
    refuses 'instrument x;saw 1 +0 0' 2 "the ticks must be from 1 to 255"
    refuses 'instrument x;saw 1 +0x 1' 2 "the offset must be"
    refuses 'instrument x;saw 1 C4 1' 2 "an instrument's pitch is an offset"
    refuses 'instrument x;noise 1 +0 1' 2 "only a drum or an effect can have noise"
    refuses 'instrument x;saw 1 +0 1;loop' 3 "'loop' stands once, before a step"
    refuses 'drum x;saw 1 +0 1' 2 "a drum's or an effect's pitch is a note"
    refuses 'drum x;saw 1 C4 1 vibrato' 2 "only an instrument can have vibrato"
    refuses 'drum x;loop;saw 1 C4 1' 2 "only an instrument can loop"
    refuses 'drum lead;saw 1 C4 1' 1 "there is another instrument or drum called 'lead'"
    refuses 'effect turn;saw 1 C4 1' 1 "expected 'effect NAME priority NUMBER'"
    refuses 'effect x priority 1;saw 1 C4 1' 1 "the game has no effect called 'x'"
    refuses 'effect go priority 10;saw 1 C4 1' 1 "the priority must be from 0 to 9"
    refuses 'effect go priority 1;saw 1 C4 1;effect go priority 1;saw 1 C4 1' 3 "there is another"
    refuses 'engines kick;C4' 1 "there is no instrument called 'kick'"
    refuses 'engines bass;C4 D4' 2 "the engines need one line of 12 notes"
    refuses "engines bass;$(printf 'C4 %.0s' {1..11}) H4" 2 "'H4' is not a note"
}

check_patterns() {
    refuses 'pattern x;C4/1' 2 "C4 needs an instrument before it"
    refuses 'pattern x;@lead C4' 2 "a pattern starts with a length"
    refuses 'pattern x;@lead C4/64' 2 "the length must be from 1 to 63"
    refuses 'pattern x;@lead G#1/1' 2 "G#1 is outside A1 to G#7"
    refuses 'pattern x;@lead A7/1' 2 "A7 is outside A1 to G#7"
    refuses 'pattern x;@lead H4/1' 2 "'H4' is not a note, a rest or a drum"
    refuses 'pattern x;@y C4/1' 2 "there is no instrument called 'y'"
    refuses 'pattern x;@lead' 1 "this pattern has no note, rest or drum"
    refuses 'pattern x;-/16 |;-/15 |' 3 "a bar line stands 15 rows into a bar of 16"
    refuses 'pattern x;-/1;pattern x;-/1' 3 "there is another pattern called 'x'"
    refuses "pattern x$(printf ';-/1 -/2%.0s' {1..64})" 1 "the pattern takes more than 255 bytes"
}

check_tunes() {
    local tune='pattern x;-/3;tune ride tempo 5'
    refuses 'tune ride;lead hook' 1 "expected 'tune NAME tempo TICKS'"
    refuses 'tune x tempo 5;lead hook' 1 "the game has no tune called 'x'"
    refuses 'tune ride tempo 3;lead hook' 1 "the tempo must be from 4 to 50"
    refuses "$tune;lead x;tune ride tempo 5;lead x" 5 "there is another tune called 'ride'"
    refuses "$tune;flute x" 4 "expected 'loop' alone, or lead"
    refuses "$tune;lead y" 4 "there is no pattern called 'y'"
    refuses "$tune;lead x*0" 4 "the repeats must be"
    refuses "$tune;lead x+" 4 "the transposition must be"
    refuses "$tune;lead hook+40" 4 "'lead' would play outside A1 to G#7"
    refuses "$tune;bass hook" 4 "'lead' has vibrato, which only the lead can play"
    refuses "$tune;bass beat" 4 "'beat' has drums, which the bass track cannot play"
    refuses "$tune;drums hook" 4 "'hook' has notes, which the drums track cannot play"
    refuses "$tune;drums beat+1" 4 "drums cannot be transposed"
    refuses "$tune;lead x;bass x*2" 3 "the lead track has 3 rows, but another has 6"
    refuses "$tune;loop;lead x*2;bass x*3" 3 "the lead track loops in 6 rows"
    refuses "$tune;loop;lead x;loop;lead x" 6 "'loop' stands once, before a track"
    refuses "$tune;lead x*255 x" 4 "the tunes play more than 255 patterns in all"
}

check_limits() {
    overflows 'drum dN;saw 1 C4 1' 64 "more than 64 instruments and drums"
    overflows 'drum dN;saw 1 C4 1;saw 1 C4 1;saw 1 C4 1;saw 1 C4 1' 64 "more than 255 steps"
    overflows 'pattern pN;-\/1' 128 "more than 128 patterns"
    overflows 'N' 4096 "fewer than 4096 lines"
}

# takes_extra TEXT [OPTION...]: converts the main music with TEXT for more_tunes.
takes_extra() {
    install -D "$work/all.txt" "$work/own/all.txt"
    mkdir -p "$work/own/more_tunes"
    printf '%b\n' "${1//;/\\n}" >"$work/own/more_tunes/new.txt"
    "$converter" "${@:2}" "$work/own" >"$work/extended" 2>"$work/said"
}

# first_entries TUNE: of its four tracks, in the tables that were made last.
first_entries() {
    local tunes entries
    read -ra entries < <(sed -n '/^tune_entries:/,/^silence:/p' "$work/extended" | grep -o '[$]..' | xargs)
    tunes=$((${#entries[@]} / 4))
    echo "${entries[$1]} ${entries[tunes + $1]} ${entries[2 * tunes + $1]} ${entries[3 * tunes + $1]}"
}

RIDE=2 CHASE=7 MATCH_POINT=8
A_CHASE='tune chase tempo 5;lead hook;pattern hook;@lead C4/1;instrument lead;saw 1 +0 1'

an_extra_has_names_of_its_own_and_a_missing_tune_is_the_ride() {
    takes_extra "$A_CHASE" --extras 'a more_tunes b' &&
        [[ $(grep -c '^pattern_[0-9]*_hook:' "$work/extended") == 2 &&
            $(first_entries $CHASE) != "$(first_entries $RIDE)" &&
            $(first_entries $MATCH_POINT) == "$(first_entries $RIDE)" ]]
}

an_extra_that_is_not_listed_takes_no_room() {
    takes_extra "$A_CHASE" --extras 'more no_more_tunes' && cmp "$work/extended" "$work/tables"
}

an_extra_gives_way_when_the_tables_are_full() {
    takes_extra "${A_CHASE/lead hook/lead hook*255}" && cmp "$work/extended" "$work/tables" &&
        grep -q 'more_tunes is left out' "$work/said"
}

a_mistake_in_an_extra_stops_the_build() {
    ! takes_extra 'pattern x' && grep -q 'more_tunes/new.txt:1: this pattern is empty' "$work/said"
}

# Whatever a user has done to the main files, these still fit them.
the_games_extras_use_no_name_of_the_main_files() {
    local names
    names=$(awk '$1 ~ /^(instrument|drum|pattern)$/ && NF == 2 { print $2 }' "$work/all.txt" | paste -sd '|')
    cp -r "$music" "$work/renamed"
    find "$work/renamed" -maxdepth 1 -iname '*.txt' -delete
    sed -E "/^ *(#|tune|effect)/b; s/^( +)(lead|bass|pulse) /\1\U\2 /; s/\<($names)\>/my_&/g
        s/\<(LEAD|BASS|PULSE)\>/\L&/" "$work/all.txt" >"$work/renamed/all.txt"
    "$converter" "$work/renamed" >"$work/extended" && grep -q '_my_hook:' "$work/extended" &&
        [[ $(first_entries $CHASE) != "$(first_entries $RIDE)" ]]
}

check_extras() {
    local name
    for name in an_extra_has_names_of_its_own_and_a_missing_tune_is_the_ride \
        an_extra_that_is_not_listed_takes_no_room an_extra_gives_way_when_the_tables_are_full \
        a_mistake_in_an_extra_stops_the_build the_games_extras_use_no_name_of_the_main_files; do
        verdict "${name//_/ }" $name
    done
}

{
    check_extras
    check_saving
    check_files
    check_sounds
    check_patterns
    check_tunes
    check_limits
} | tally
