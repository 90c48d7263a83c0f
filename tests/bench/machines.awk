# Gathers the `figure MACHINE NAME VALUE` lines of machines.lua, over all runs and regions.

$1 == "figure" {
    if (!($2 in seen))
        machines[++count] = $2
    seen[$2] = 1
    key = $2 " " $3
    if ($3 == "ticks" || $3 == "late")
        figure[key] += $4
    else if (!(key in figure) || ($3 == "spare" ? $4 < figure[key] : $4 > figure[key]))
        figure[key] = $4
}

END {
    for (i = 1; i <= count; ++i) {
        name = machines[i]
        print "tick_" name, figure[name " classic"], "cycles"
        print "tick_" name "_turbo", figure[name " turbo"], "cycles"
        print "tick_" name "_arcade", figure[name " arcade"], "cycles"
        print "tick_" name "_crash", figure[name " crash"], "cycles"
        if ((name " glide_classic") in figure) {
            print "glide_" name, figure[name " glide_classic"], "cycles"
            print "glide_" name "_turbo", figure[name " glide_turbo"], "cycles"
        }
        print "spare_" name, figure[name " spare"], "cycles"
        print "late_ticks_" name, figure[name " late"], "ticks"
        ticks += figure[name " ticks"]
        late += figure[name " late"]
    }
    print "timed_ticks", ticks, "ticks"
    print "late_ticks", late, "ticks"
}
