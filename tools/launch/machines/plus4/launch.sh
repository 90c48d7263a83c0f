# The Commodore Plus/4's part of tools/launch/mame.
# shellcheck shell=bash disable=SC2034,SC2154

regions=(pal ntsc)
setups=(disk)
serial=(-user rs232 -user:rs232:rs232 null_modem)

configure() {
    system=plus4
    [[ $region == pal ]] && system=plus4p
    image=$images/lightwall-plus4.d64
    options=(-joy1 joy -joy2 joy -tape '')
    [[ -n $roms ]] || options+=(-iec8 '') # there is no free 1541 ROM: commodore/drive.lua stands in
    # MAME's TED rounds each period to whole samples, so it is in tune only with very many.
    if $window; then options+=(-samplerate 192000); fi
}
