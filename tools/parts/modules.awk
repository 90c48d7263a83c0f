# Prints the features, and every entry with its module, as facts for plan.awk.
# usage: awk -f modules.awk SOURCE.c...

FNR == 1 {
    module = FILENAME
    sub(/\.c$/, "", module)
    if (sub(/^.*src\/features\//, "", module)) {
        feature = substr(module, 1, index(module, "/") - 1)
        if (!seen[feature]++)
            print "feature", feature
    }
    sub(/^.*(src|platform\/[^\/]*)\//, "", module)
}

match($0, /ENTRY\([a-z_0-9]+\)/) {
    name = substr($0, RSTART + length("ENTRY("), RLENGTH - length("ENTRY()"))
    if (/[*,]/) {
        printf "%s:%d: the entry %s may take one argument at most, and pass no pointer\n",
            FILENAME, FNR, name >"/dev/stderr"
        exit 1
    }
    entries = entries "entry " name " " module "\n"
}

END { printf "%s", entries }
