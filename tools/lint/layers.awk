# Fails on an #include that goes against the layers of src, or that closes a circle of modules.
# A module is a header and the C file of the same name.
# usage: awk -f layers.awk src/FILE...

BEGIN {
    may_use["game"] = ""
    may_use["ai"] = "game"
    may_use["ui"] = "game seam"
    may_use["records"] = "game seam ai ui"
    may_use["play"] = "game seam ai ui records"
    may_use["feature"] = "game seam ai ui records play"
    may_use["seam"] = ""
    may_use["main"] = "game seam ai ui records play feature"
}

# A feature is a layer of its own, so that no feature can use another.
function layer_of(module,    steps) {
    if (split(module, steps, "/") == 1)
        return module == "main" ? "main" : "seam"
    return steps[1] == "features" ? "feature " steps[2] : steps[1]
}

function kind_of(layer) {
    sub(/ .*/, "", layer)
    return layer
}

function complain(problem) {
    print problem >"/dev/stderr"
    failed = 1
}

function find_circles(module, path,    used, i) {
    if (state[module] == "open")
        complain("these include each other: " substr(path, index(path, " " module " ") + 1) module)
    if (state[module] != "")
        return
    state[module] = "open"
    for (i = split(uses[module], used, " "); i; --i)
        find_circles(used[i], path module " > ")
    state[module] = "done"
}

FNR == 1 {
    user = FILENAME
    gsub(/^(.*\/)?src\/|\.[ch]$/, "", user)
    modules[user] = 1
    from = layer_of(user)
    if (!(kind_of(from) in may_use))
        complain(FILENAME ": " from " is not a layer of src")
}

$1 == "#include" && $2 ~ /^"/ && $2 != "\"placement.h\"" {
    used = substr($2, 2, length($2) - length("\".h\""))
    to = layer_of(used)
    if (from != to && !index(" " may_use[kind_of(from)] " ", " " kind_of(to) " "))
        complain(FILENAME ":" FNR ": " from " may not use " to)
    if (used != user && from != "game" && from != "ai") # theirs share data both ways, for speed
        uses[user] = uses[user] " " used
}

END {
    for (module in modules)
        find_circles(module, " ")
    exit failed
}
