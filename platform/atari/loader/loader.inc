;; What the two loaders share. Each puts the packed game at the top of memory, and unpacks it.

        .include "atari.inc"
        .include "handover.inc"
        .include "under_os.inc"
        .include "packed.inc"   ; made by parts/pack

GAME_END        = GAME_AT + GAME_SIZE
PACKED_LIMIT    = $bdf0         ; below the decompressor and its arguments

STEP_SIZE       = 1024          ; the bytes that fill one step of the progress bar
STEPS           = (PACKED_SIZE + STEP_SIZE - 1) / STEP_SIZE
PACKED_AT       = (PACKED_LIMIT - PACKED_SIZE) & $ff00
STEP_DONE       = $aa

LZ4_HEADER      = 8             ; before the one block of lz4's legacy format
LZ4_MARGIN      = PACKED_SIZE / 256 + 32        ; by which unpacking in place must stay behind

        .assert GAME_END + LZ4_MARGIN <= PACKED_AT + PACKED_SIZE, error, "no room to unpack"

        .global prepare, too_small, show_message, progress                      ; prepare.s
        .global loading_message, disk_message
        .global unpack, handover                                                ; unpack.s
        .global claim_under_os, stop_interrupts, allow_interrupts               ; under_os.s
