# Two C64s in MAME, with a relay between them. Screenshots and logs stay in $work.
# shellcheck shell=bash disable=SC2154

# run_end ROLE REGION END SCRIPT
run_end() {
    local port
    port=$(sed -n "s/^end $3 listens on port //p" "$work/relay.log")
    LINK_ROLE=$1 tools/launch/mame --region "$2" --script "$4" --work "$work/$1" --timeout 400 \
        -- -exp swiftlink -exp:swiftlink:rs232 null_modem -bitb "socket.127.0.0.1:$port"
}

# run_pair SCRIPT [RELAY OPTION]... runs the script on a PAL host and an NTSC guest.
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
    run_end host pal 1 "$1" &
    host=$!
    run_end guest ntsc 2 "$1"
    guest_status=$?
    wait "$host" && exit "$guest_status"
)
