# The PC Engine's part of tools/launch/mame. It has no firmware.
# shellcheck shell=bash disable=SC2034,SC2154

regions=(ntsc)
setups=(multitap one-pad six-button)

configure() {
    system=pce
    image=$images/lightwall.pce
    options=(-cart "$image" -snapsize 725x484 -nosnapbilinear)
    case $setup in
    multitap) options+=(-ctrl multitap) ;;
    one-pad) options+=(-ctrl joypad2) ;;
    six-button) options+=(-ctrl avenue_pad_6) ;;
    esac
}
