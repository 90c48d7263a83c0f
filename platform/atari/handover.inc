;; What the game and its loaders must agree on. The addresses are as in cfg/atari.cfg.

GAME_AT         = $0400
GAME_ENTRY      = $0800
HANDOVER        = $0be8

NO_PART         = $ff

;; What a loader tells the game. The cartridge's has only the first.
.struct Handover
        drive           .byte   ; where the game's disk may be, or 0 if it is to call none
        spare_pages     .byte   ; how much of the window can change places with the RAM under the OS
        spare_part      .byte   ; the part that is there, or NO_PART
        build           .word   ; as on this build's disk
.endstruct
