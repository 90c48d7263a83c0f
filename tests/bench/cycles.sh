#!/bin/sh
# cycles.sh NAME UNIT PROGRAM CASE: what one piece of a program's work costs in sim65. The program
# prints how many pieces it did, and its idle run does everything but the work.
set -eu

run=$(sim65 -c "$3" "$4" run)
idle=$(sim65 -c "$3" "$4" idle)
printf '%s\n' "$run" "$idle" | awk -v name="$1" -v unit="$2" '
    { figure[NR] = $1 }
    END { printf "%s %.0f %s\n", name, (figure[2] - figure[4]) / figure[1], unit }'
