# After a link, prints `bytes area` for the area that is the most overfull, or nothing if none is.
# ld65 names only the first segment that does not fit, so the map supplies those that follow it.
# usage: awk -f overflow.awk link.log lightwall.map lightwall.cfg

function hexadecimal(digits,    i, value) {
    for (i = 1; i <= length(digits); ++i)
        value = value * 16 + index("0123456789ABCDEF", substr(digits, i, 1)) - 1
    return value
}

FILENAME == ARGV[1] && /overflows memory area/ {
    gsub(/[^A-Za-z0-9_ ]/, "")
    first_over[$(NF - 7)] = $(NF - 3)
    excess[$(NF - 3)] = $(NF - 1)
}

FILENAME == ARGV[2] && NF == 5 && $4 ~ /^[0-9A-F]+$/ { size[$1] = hexadecimal($4) }

FILENAME == ARGV[3] && /load *=/ {
    gsub(/[:,;=]/, " ")
    for (i = 2; i < NF; ++i)
        if (($i == "load" || $i == "run") && $(i + 1) in is_full)
            excess[$(i + 1)] += size[$1]
    if ($1 in first_over)
        is_full[first_over[$1]] = 1
}

END {
    for (area in excess)
        if (worst == "" || excess[area] + 0 > excess[worst] + 0)
            worst = area
    if (worst != "")
        print excess[worst], worst
}
