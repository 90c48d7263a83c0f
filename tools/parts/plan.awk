# Turns an image's list into linker segments and the lines of platform/6502/gates.s.
# usage: awk -v into=FOLDER -f plan.awk cfg/NAME.cfg cfg/NAME.parts FACTS
#
# The segments take the place of the line `# The listed modules go here.` in the linker map.
# FACTS has lines of `segment NAME`, `entry FUNCTION MODULE` and `feature FOLDER`. It writes
# lightwall.cfg, gates.inc, and reach.txt, which names the part or page that each segment is in, if any.
# It also writes pages.txt, of each packed page's name and address.

function fail(problem) {
    print list ": " problem >"/dev/stderr"
    failed = 1
    exit 1
}

function flatten(path) {
    gsub("/", "_", path)
    return tolower(path)
}

# The longest module of the list that a name starts with. A feature has no default.
function module_of(name,    prefix) {
    for (prefix = flatten(name); !(prefix in kind); )
        if (!sub(/_[^_]*$/, "", prefix)) {
            if (prefix in is_feature)
                fail("say whether the feature " prefix " is resident, overlaid or absent")
            return "*"
        }
    return prefix
}

function place_segment(name,    module, is_variables, area, type) {
    module = module_of(name)
    if (kind[module] == "absent")
        fail(module " is absent, but the port links its segment " name)
    is_variables = name ~ /_BSS$/
    area = is_variables ? variables[module] : module in page_of ? page_of[module] : code[module]
    type = !is_variables ? "ro" : area in is_stored ? "rw" : "bss" # stored ones load as zeros
    segments[is_variables] = segments[is_variables] \
        sprintf("    %s: load = %s, type = %s;\n", name, area, type)
    area_of[name] = area
}

function list_entry(name, module) {
    if (kind[module] == "overlaid")
        entries = entries sprintf("        gate _%s, %d\n", name, part[code[module]])
    else if (kind[module] == "packed")
        entries = entries sprintf("        packed _%s, %d%s\n", name, page[page_of[module]],
            code[module] in part ? ", " part[code[module]] : "")
    else
        entries = entries sprintf("        %s _%s\n", kind[module], name)
}

# A page runs in the grid's 2 KB, after a byte that names it, and on to the end of any area ROUND.
function add_to_page(module, name) {
    if (grid == "" || name == "")
        fail("line " FNR ": a packed module needs the name of its page, and the map an area PAGES")
    page_of[module] = name = "PAGE_" name
    if (name in page) {
        if (store[name] != code[module])
            fail("line " FNR ": the rest of this page is stored in " store[name])
        return
    }
    store[name] = code[module]
    stores = stores sprintf("    %s: load = %s, type = ro;\n", name, store[name])
    page[name] = page_count++
    page_areas = page_areas sprintf("    %s: file = \"%s/%s\", start = %s + 1, size = %s;\n", name, into, name, grid,
        "ROUND" in is_area ? "__ROUND_START__ + __ROUND_SIZE__ - " grid " - 1" : "$07ff")
    page_list = page_list name " 0x" substr(grid, 2, 2) "01\n"
}

# Variables that neither load with their code nor lie with the resident ones share their RAM.
function number_parts(    i, module, area) {
    for (i = 1; i <= area_count; ++i)
        if (areas[i] in is_overlay) {
            part[areas[i]] = part_count + 0
            part_name[part_count++] = areas[i]
        }
    for (module in kind) {
        area = variables[module]
        if (kind[module] == "overlaid" && area != code[module] && !(area in is_resident)) {
            shared[code[module]] = area
            part[area] = part[code[module]]
            any_shared = 1
        }
    }
}

FNR == 1 { ++file }

file == 1 {
    if (/# The listed modules go here/)
        is_after = 1
    else
        config[is_after + 0] = config[is_after + 0] $0 "\n"
    if ($2 == "{")
        section = $1
    name = $1
    if (!sub(/:$/, "", name))
        next
    if (section == "MEMORY") {
        is_area[areas[++area_count] = name] = 1
        if (name == "PAGES" && match($0, /\$[0-9a-f]+/))
            grid = substr($0, RSTART, RLENGTH)
        if ($0 !~ /file *= *""/)
            is_stored[name] = 1
    } else if (match($0, /load *= *[A-Z_0-9]+/)) {
        area_of[name] = substr($0, RSTART, RLENGTH)
        sub(/.*= */, "", area_of[name])
    }
}

file == 2 { list = FILENAME }

file == 2 && !/^ *(#|$)/ {
    module = flatten($1)
    kind[module] = $2
    if ($2 == "absent")
        next
    if ($2 != "resident" && $2 != "overlaid" && $2 != "packed")
        fail("line " FNR ": a module is resident, overlaid, packed or absent")
    if (!($3 in is_area && $4 in is_area))
        fail("line " FNR ": name two areas of the linker map, for the code and the variables")
    code[module] = $3
    variables[module] = $4
    if ($2 == "packed")
        add_to_page(module, $5)
    else if ($2 == "overlaid")
        is_overlay[$3] = 1
    else
        is_resident[$3] = is_resident[$4] = 1
}

file == 3 && FNR == 1 { number_parts() }
file == 3 && $1 == "feature" {
    is_feature[$2] = 1
    entries = entries sprintf("        feature %s, %d\n", $2, kind[module_of($2)] != "absent")
}
file == 3 && $1 == "entry" { list_entry($2, module_of($3)) }
file == 3 && $1 == "segment" && $2 ~ /_(CODE|DATA|BSS)$/ && !($2 in area_of) { place_segment($2) }

END {
    if (failed)
        exit 1
    sub(/}\nSEGMENTS/, page_areas "&", config[0])
    printf "%s%s%s%s%s", config[0], segments[0], stores, segments[1], config[1] >(into "/lightwall.cfg")
    gates = into "/gates.inc"
    printf "PARTS = %d\nSHARES_VARIABLES = %d\n", part_count, any_shared >gates
    printf "PAGES = %d\n", page_count >gates
    printf "%s", page_list >(into "/pages.txt")
    printf "CAN_LOAD = %d\n", kind["loading"] != "absent" >gates
    print ".macro each_part action" >gates
    for (i = 0; i < part_count; ++i)
        printf "        action %s, %s\n", part_name[i], shared[part_name[i]] >gates
    printf ".endmacro\n.macro all_entries\n%s.endmacro\n", entries >gates
    printf "" >(into "/reach.txt")
    for (name in area_of)
        if (area_of[name] in part)
            print name, part_name[part[area_of[name]]] >(into "/reach.txt")
        else if (area_of[name] in page)
            print name, area_of[name], store[area_of[name]] >(into "/reach.txt")
}
