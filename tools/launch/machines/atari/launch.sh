# The Atari's part of tools/launch/mame.
# shellcheck shell=bash disable=SC2034,SC2154

regions=(ntsc pal)
setups=(disk xex cartridge xl xl-xex xl-cartridge xl-64k) # an 800 with 48 KB, or an 800XL with BASIC in

configure() {
    local slot
    case $setup-$region in
    xl*-pal) system=a800xlp slot=-cart options=() ;;
    xl*) system=a800xl slot=-cart options=() ;;
    *-pal) system=a800pal slot=-cart1 options=(-ramsize 48K) ;;
    *) system=a800 slot=-cart1 options=(-ramsize 48K) ;;
    esac
    image=$images/lightwall.atr
    [[ $setup != *64k ]] || image=$images/lightwall-xl.atr
    if [[ $setup == *cartridge ]]; then # the disk is in the drive too, for the records
        [[ -f $images/lightwall.car ]] || fail "$images/lightwall.car is missing: run make"
        options+=("$slot" "$images/lightwall.car")
    fi
    if [[ $setup == *xex ]]; then
        [[ -z $roms ]] || fail "only the stand-in OS can load an .xex: leave out ROMS or SETUP"
        image=$images/lightwall.xex
    elif [[ -n $roms ]]; then
        extension=own_os.lua
    fi
}
