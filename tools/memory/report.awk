# Prints the used and free bytes of each area of a linker map, as lines of `name value unit`.
# usage: awk -v machine=NAME -f report.awk build/NAME/lightwall.{cfg,labels,map}
# An area that holds no segment, such as a stack, is listed as reserved.

function fail(problem) {
    print "memory report: " FILENAME ": " problem >"/dev/stderr"
    failed = 1
    exit 1
}

function hexadecimal(digits,    i, value) {
    for (i = 1; i <= length(digits); ++i)
        value = value * 16 + index("0123456789abcdef", tolower(substr(digits, i, 1))) - 1
    return value
}

# Sums and differences of numbers and symbols.
function evaluate(expression,    terms, count, i, term, sign, sum) {
    gsub(/-/, "+-", expression)
    count = split(expression, terms, "+")
    for (i = 1; i <= count; ++i) {
        term = terms[i]
        sign = sub(/^-/, "", term) ? -1 : 1
        if (term ~ /^\$[0-9a-fA-F]+$/)
            sum += sign * hexadecimal(substr(term, 2))
        else if (term ~ /^[0-9]+$/)
            sum += sign * term
        else if (term in symbol)
            sum += sign * symbol[term]
        else
            fail("cannot work out '" term "'")
    }
    return sum
}

function attribute(entry, name) {
    if (!match(entry, "[:,]" name "=[^,]*"))
        return ""
    return substr(entry, RSTART + length(name) + 2, RLENGTH - length(name) - 2)
}

function read_entry(entry,    name, start) {
    if (match(entry, /^}?[A-Z]+[{]/)) {
        section = substr(entry, 1, RLENGTH)
        entry = substr(entry, RLENGTH + 1)
    }
    name = substr(entry, 1, index(entry, ":") - 1)
    if (section ~ /SYMBOLS/ && attribute(entry, "value") != "") {
        symbol[name] = evaluate(attribute(entry, "value"))
    } else if (section ~ /MEMORY/) {
        areas[++area_count] = name
        size[name] = attribute(entry, "size")
        start = attribute(entry, "start")
        if (gsub(/^__|_LAST__$/, "", start) == 2)
            continued[start] = 1
    } else if (section ~ /SEGMENTS/) {
        load[name] = attribute(entry, "load")
        run[name] = attribute(entry, "run")
    }
}

FNR == NR {
    sub(/#.*/, "")
    gsub(/[ \t\r]/, "")
    pending = pending $0
    while ((end = index(pending, ";"))) {
        read_entry(substr(pending, 1, end - 1))
        pending = substr(pending, end + 1)
    }
    next
}

$1 == "al" { symbol[substr($3, 2)] = hexadecimal($2) }

/^[A-Z].*:$/ { in_segment_list = $0 == "Segment list:" }

in_segment_list && NF == 5 && $1 in load {
    used[load[$1]] += hexadecimal($4)
    if (run[$1] != "" && run[$1] != load[$1])
        used[run[$1]] += hexadecimal($4)
}

END {
    if (failed)
        exit 1
    for (i = 1; i <= area_count; ++i) {
        area = areas[i]
        name = tolower(machine "_" area)
        gsub("-", "_", name)
        if (area ~ /HEADER|HDR|TRAILER|UNUSED|SPARE/) # the image file's own bytes, and its padding
            continue
        if (!(area in used)) {
            printf "%s_reserved %d bytes\n", name, evaluate(size[area])
            continue
        }
        printf "%s_used %d bytes\n", name, used[area]
        if (!(area in continued)) # else the area that starts at its end has the rest
            printf "%s_free %d bytes\n", name, evaluate(size[area]) - used[area]
    }
}
