# Reads `readelf --debug-dump=info`, and prints each constant's name, a tab, and the C that gives it.
# The C library's own types are left out: they do not start with a capital.

/DW_TAG_/ {
    split($1, place, /[<>]+/)
    tag = $NF
    entry = "<0x" place[3] ">"
    name = ""
    if (place[2] == 1)
        outer = entry
}

$2 == "DW_AT_name" {
    name = $NF
    if (tag == "(DW_TAG_enumerator)")
        print name "\t" name
    if (tag == "(DW_TAG_member)")
        members[outer] = members[outer] " " name
}

$2 == "DW_AT_type" && tag == "(DW_TAG_typedef)" && name ~ /^[A-Z]/ {
    types[++type_count] = name
    meaning[name] = $4
    sub(/,$/, "", meaning[name])
}

END {
    for (i = 1; i <= type_count; ++i) {
        type = types[i]
        count = split(members[meaning[type]], member)
        for (j = 1; j <= count; ++j)
            print type "_" member[j] "\toffsetof(" type ", " member[j] ")"
        if (count)
            print "sizeof_" type "\tsizeof(" type ")"
    }
}
