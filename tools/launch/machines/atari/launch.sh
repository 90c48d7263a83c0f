# The Atari's part of tools/launch/mame.
# shellcheck shell=bash disable=SC2034,SC2154

regions=(ntsc pal)
setups=(disk xex xl xl-xex) # an 800 with 48 KB, or an 800XL with BASIC in

configure() {
    case $setup-$region in
    xl*-pal) system=a800xlp options=() ;;
    xl*) system=a800xl options=() ;;
    *-pal) system=a800pal options=(-ramsize 48K) ;;
    *) system=a800 options=(-ramsize 48K) ;;
    esac
    image=$images/lightwall.atr
    if [[ $setup == *xex ]]; then
        [[ -z $roms ]] || fail "only the stand-in OS can load an .xex: leave out ROMS or SETUP"
        image=$images/lightwall.xex
    elif [[ -n $roms ]]; then
        extension=own_os.lua
    fi
}
