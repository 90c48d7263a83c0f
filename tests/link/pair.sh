# Two machines in MAME, with a relay between them. Screenshots and logs stay in $work.
# shellcheck shell=bash disable=SC2154

# run_end ROLE REGION END SCRIPT MACHINE
run_end() {
    local port
    port=$(sed -n "s/^end $3 listens on port //p" "$work/relay.log")
    LINK_ROLE=$1 tools/launch/mame --machine "$5" --region "$2" --script "$4" --work "$work/$1" \
        --timeout 400 --serial "$port"
}

# run_pair SCRIPT [RELAY OPTION]... runs the script on a PAL host and an NTSC guest. They are
# C64s, unless HOST_MACHINE or GUEST_MACHINE names another.
run_pair() (
    mkfifo "$work"/{host,guest}.clock
    build/lightwall-relay "${@:2}" listen:0 listen:0 >"$work/relay.log" &
    export LINK_RELAY=$! LINK_SHARED=$work
    # A script may have suspended the relay.
    trap 'kill -CONT "$LINK_RELAY" && kill "$LINK_RELAY" && wait "$LINK_RELAY"' EXIT
    until grep -qs ready "$work/relay.log"; do
        kill -0 "$LINK_RELAY" || exit
        sleep 0.1
    done
    run_end host pal 1 "$1" "${HOST_MACHINE:-c64}" &
    host=$!
    run_end guest ntsc 2 "$1" "${GUEST_MACHINE:-c64}"
    guest_status=$?
    wait "$host" && exit "$guest_status"
)

# check WHAT COMMAND...
check() {
    if "${@:2}"; then echo "ok $1"; else echo "FAILED $1; see ${work#"$PWD"/}"; fi
}

same_on_both() {
    [[ -s $work/host.$1 ]] && cmp "$work/host.$1" "$work/guest.$1"
}

# Passes the checks' lines on, and counts them.
tally() {
    local failed
    tee "$work/results"
    failed=$(grep -c '^FAILED' "$work/results")
    echo "$(grep -c '^ok' "$work/results") passed, $failed failed"
    ((failed == 0))
}
