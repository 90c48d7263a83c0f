#!/bin/sh
# budget.sh PROGRAM: in each of these matches, no tick's thinking may take more cycles than its
# budget. The settings are those of tests/sim/settings.h.
set -eu

passed=0
failed=0
while read -r settings; do
    # shellcheck disable=SC2086 # a list of words
    figures=$(tests/bench/moves.sh "$1" $settings </dev/null)
    margin=${figures##* }
    if [ "$margin" -ge 0 ]; then
        passed=$((passed + 1))
    else
        echo "FAILED: $settings: a tick is ${margin#-} cycles over its budget"
        failed=$((failed + 1))
    fi
done <<END
levels=3p rounds=2
levels=33 speed=0 layout=6
levels=2p speed=3 layout=5 wide=1 rounds=2
levels=3333 speed=3 mode=1 blast=1 vanish=1
levels=3210 speed=2 mode=1 teams=1 layout=8
levels=1111 speed=3 mode=1 layout=1
levels=3p speed=3 rounds=2
levels=89 speed=2 layout=2
levels=31 speed=4 mode=2 ticks=100
END

echo "$passed passed, $failed failed"
test $failed -eq 0
