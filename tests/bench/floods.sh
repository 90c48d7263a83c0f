#!/bin/sh
# floods.sh KERNEL TWIN: the cycles a cell of each build of floods.c, in each room.
set -eu

# measure NAME PROGRAM ROOM
measure() {
    run=$(sim65 -c "$2" "$3" run)
    idle=$(sim65 -c "$2" "$3" idle)
    printf '%s\n' "$run" "$idle" | awk -v name="$1" '
        { figure[NR] = $1 }
        END { printf "%s %.1f cycles/cell\n", name, (figure[2] - figure[4]) / figure[1] }'
}

measure flood_asm "$1" open
measure flood_c "$2" open
for room in closed rows columns maze rubble fishbone; do
    measure "flood_asm_$room" "$1" "$room"
done
measure flood_c_maze "$2" maze
