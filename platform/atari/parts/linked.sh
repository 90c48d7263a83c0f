# Reads the linked game $game, for the scripts that pack it. Each area but the lowest has a file.
# shellcheck shell=bash disable=SC2034,SC2154

fail() {
    echo "$game: $*" >&2
    exit 1
}

symbol() {
    echo $((16#$(awk -v name=".$1" '$3 == name { print $2; exit }' "${game%.bin}.labels")))
}

size_of() {
    wc -c <"$game.${1,,}"
}

# usage: memory_image FILE AREA...    Writes memory from the game's lowest address, with these areas in it.
memory_image() {
    local file=$1 area
    shift
    cp "$game" "$file"
    for area; do
        truncate -s $(($(symbol "__${area}_START__") - $(symbol __LOW_START__))) "$file"
        cat "$game.${area,,}" >>"$file"
    done
}

# In the order of their numbers.
mapfile -t parts < <(awk '$1 == "action" { sub(/,/, "", $2); print $2 }' "$(dirname "$game")/gates.inc")
