# Fails on a reference to an overlaid part from outside it, unless a gate makes it.
# usage: awk -f check.awk reach.txt lightwall.dbg
#
# In ld65's debug file a symbol lists the lines that use it, and a line the bytes that it made.

BEGIN { MACRO_LINE = 2 }

FILENAME == ARGV[1] {
    part_of[$1] = $2
    stored_in[$1] = $3 # for a packed page, which may use what is beside it
    next
}

$1 ~ /^(seg|span|line|sym|scope)$/ {
    split("", field)
    gsub(/"/, "")
    for (i = split($2, pairs, ","); i; --i)
        field[substr(pairs[i], 1, index(pairs[i], "=") - 1)] = substr(pairs[i], index(pairs[i], "=") + 1)
    id = field["id"]
}
$1 == "seg" { segment_name[id] = field["name"] }
$1 == "span" {
    span_segment[id] = field["seg"]
    span_start[id] = field["start"] + 0
    span_size[id] = field["size"] + 0
}
$1 == "scope" && field["name"] != "" {
    scope_name[id] = field["name"]
    scope_spans[id] = field["span"]
}
$1 == "line" && field["type"] != MACRO_LINE { line_spans[id] = field["span"] }
$1 == "sym" {
    symbol_name[id] = field["name"]
    symbol_segment[id] = field["seg"]
    symbol_lines[id] = field["ref"]
    definition[id] = field["exp"] == "" ? id : field["exp"]
}

function c_name(name) {
    gsub(/^_|_entry$/, "", name)
    return name
}

# The function that some bytes are in, or for a table its segment.
function user_of(span,    scope, spans, i, offset) {
    for (scope in scope_name)
        for (i = split(scope_spans[scope], spans, "+"); i; --i) {
            offset = span_start[span] - span_start[spans[i]]
            if (span_segment[spans[i]] == span_segment[span] && offset >= 0 && offset < span_size[spans[i]])
                return c_name(scope_name[scope])
        }
    return segment_name[span_segment[span]]
}

function check(symbol, part,    lines, spans, i, j, segment, problem) {
    for (i = split(symbol_lines[symbol], lines, "+"); i; --i)
        for (j = split(line_spans[lines[i]], spans, "+"); j; --j) {
            segment = segment_name[span_segment[spans[j]]]
            if (segment == "GATES" || (segment in part_of && (part_of[segment] == part || stored_in[segment] == part)))
                continue
            problem = sprintf("%s (%s) uses %s (in the part %s)", user_of(spans[j]),
                segment in part_of ? "in the part " part_of[segment] : "resident",
                c_name(symbol_name[symbol]), part)
            if (!seen[problem]++)
                print problem >"/dev/stderr"
            failed = 1
        }
}

END {
    for (symbol in symbol_name) {
        home = segment_name[symbol_segment[definition[symbol]]]
        if (home in part_of)
            check(symbol, part_of[home])
    }
    exit failed
}
