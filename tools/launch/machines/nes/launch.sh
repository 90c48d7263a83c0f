# The NES's part of tools/launch/mame.
# shellcheck shell=bash disable=SC2034,SC2154

regions=(ntsc pal)
setups=(four-score pads dendy)

# A Dendy is a 50 Hz console of its own kind, whichever region is asked for.
configure() {
    system=nes
    [[ $region == pal ]] && system=nespal
    image=$images/lightwall.nes
    options=(-cart "$image")
    case $setup in
    four-score) options+=(-ctrl1 4score_p1p3 -ctrl2 4score_p2p4) ;;
    dendy) system=dendy ;;
    esac
}
