# Prints the input of pack_pages.c. Only C's segments are sure never to change.
# usage: awk -f stretches.awk reach.txt lightwall.dbg

FILENAME == ARGV[1] {
    is_in_a_part[$1] = 1
    next
}

$1 == "seg" {
    split("", field)
    gsub(/"/, "")
    for (i = split($2, pairs, ","); i; --i)
        field[substr(pairs[i], 1, index(pairs[i], "=") - 1)] = substr(pairs[i], index(pairs[i], "=") + 1)
    if (field["name"] ~ /^[a-z].*_(CODE|DATA)$/ && !(field["name"] in is_in_a_part) && "oname" in field)
        print "resident", field["start"], field["size"], field["ooffs"], field["oname"]
}
