# Prints seeded maps of any size and density, with or without an outer ring, on which rider 1 has a
# safe move. The file `safe` gets a line for each, with those moves.
# usage: awk -v count=N -v safe=FILE -f random_maps.awk

# Every awk has its own rand().
function roll(sides) {
    state = state * 16807 % 2147483647
    return int(state / 16) % sides
}

function is_floor(x, y) {
    return (x, y) in cell && cell[x, y] == " "
}

BEGIN {
    state = 2010
    while (count) {
        width = roll(3) ? 50 - roll(25) : 1 + roll(50)
        height = roll(3) ? 50 - roll(30) : 1 + roll(50)
        walls = roll(60)
        has_ring = roll(2)
        split("", cell)
        for (y = 0; y < height; ++y)
            for (x = 0; x < width; ++x) {
                on_ring = !x || !y || x == width - 1 || y == height - 1
                cell[x, y] = has_ring && on_ring || roll(100) < walls ? "#" : " "
            }
        cell[roll(width), roll(height)] = "2"
        x = roll(width)
        y = roll(height)
        moves = (is_floor(x, y - 1) ? 1 : "") (is_floor(x + 1, y) ? 2 : "") \
            (is_floor(x, y + 1) ? 3 : "") (is_floor(x - 1, y) ? 4 : "")
        if (cell[x, y] == "2" || moves == "")
            continue
        cell[x, y] = "1"
        print width, height
        for (y = 0; y < height; ++y) {
            row = ""
            for (x = 0; x < width; ++x)
                row = row cell[x, y]
            print row
        }
        print moves >safe
        --count
    }
}
