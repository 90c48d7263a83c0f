# The Commodore 64's part of tools/launch/mame.
# shellcheck shell=bash disable=SC2034,SC2154

regions=(pal ntsc)
setups=(disk program cartridge)
serial=(-exp swiftlink -exp:swiftlink:rs232 null_modem)

# Open ROMs stand in for Commodore's, under the names that MAME expects.
link_open_roms() {
    local free
    free=$(absolute "${OPEN_ROMS:-/usr/share/open-roms/C64}")
    [[ -f $free/kernal ]] || fail "Open ROMs are not in $free: install open-roms, or set OPEN_ROMS"
    mkdir -p "$work/roms/c64"
    ln -sf "$free/basic" "$work/roms/c64/901226-01.u3"
    ln -sf "$free/kernal" "$work/roms/c64/901227-03.u4"
    ln -sf "$free/chargen" "$work/roms/c64/901225-01.u5"
}

configure() {
    system=c64
    [[ $region == pal ]] && system=c64p
    options=(-joy1 joy -joy2 joy -user 4cga)
    if [[ -n $roms ]]; then
        rm -rf "$work/roms/c64"
    else
        link_open_roms
        options+=(-iec8 '') # there is no free 1541 ROM: drive.lua stands in
    fi
    case $setup in
    disk) image=$images/lightwall.d64 ;;
    program) image=$images/lightwall.prg ;;
    cartridge) image=$images/lightwall.crt options+=(-cart "$image") ;;
    esac
}
