# Writes the heads' tables for heads.s, so that no frame has to shift a pixel.
# usage: od -An -v -tu1 -w8 tiles.tiles | awk -f phases.awk CONSTANTS -
#
# A line of input is a glyph, from TILE_RIDERS on, and a byte of it is four pixels.

function put(table, glyph, multiplier, divisor,    line, bytes) {
    for (line = 1; line <= 8; ++line)
        bytes = bytes (line > 1 ? ", " : "") int(pixels[glyph, line] * multiplier / divisor) % 256
    tables[table] = tables[table] "        .byte   " bytes "\n"
}

# A glyph that is `short` pixels short of its cell: the part in that cell, and the part behind.
function put_across(glyph, heading, short) {
    put(heading == C["EAST"] ? "front" : "rear", glyph, 4 ^ (heading == C["EAST"] ? short : 4 - short), 1)
    put(heading == C["EAST"] ? "rear" : "front", glyph, 1, 4 ^ (heading == C["EAST"] ? 4 - short : short))
}

# The flash of a crash, in the colour of a seat's wall.
function make_burst(seat,    line, place, byte) {
    for (line = 1; line <= 8; ++line) {
        byte = 0
        for (place = 1; place < 256; place *= 4)
            if (int(pixels[C["TILE_FLASH"], line] / place) % 4)
                byte += place * substr("3312", seat + 1, 1)
        pixels["burst", line] = byte
    }
}

FILENAME == ARGV[1] {
    C[$1] = $NF
    next
}

{
    for (i = 1; i <= NF; ++i)
        pixels[C["TILE_RIDERS"] + FNR - 1, i] = $i
}

END {
    for (seat = 0; seat < C["GLIDER_SEATS"]; ++seat) {
        head = C["TILE_RIDERS"] + seat * C["RIDER_TILES"] + C["WALL_SHAPES"]
        make_burst(seat)
        for (heading = 0; heading < C["HEADINGS"]; ++heading)
            put("whole", head + heading, 1, 1)
        put("whole", "burst", 1, 1)
        for (heading = C["EAST"]; heading <= C["WEST"]; heading += 2) {
            put_across("burst", heading, 2)
            for (short = 1; short < 4; ++short)
                put_across(head + heading, heading, short)
        }
    }
    printf "whole:\n%sfront_part:\n%srear_part:\n%s", tables["whole"], tables["front"], tables["rear"]
}
