;; A program for BASIC's RUN: the packed game, and what unpacks it. A port's boot.inc has the
;; addresses, and the macro take_all_ram.

        .include "boot.inc"
        .include "basic.inc"
        .include "decode.inc"
        .include "game.inc"
        .import __CODE_LOAD__, __CODE_RUN__

        .zeropage
from:           .res 2

        .segment "LOADADDR"
        .addr   BASIC_START

        .segment "STARTUP"
        .addr   BASIC_START + 10
        .word   10
        basic_sys unpack

;; Copies the unpacker to above the game and runs it.
.proc unpack
        sei
        ldy     #0
copy:
        .repeat 2, page
        lda     __CODE_LOAD__ + page * 256,y
        sta     __CODE_RUN__ + page * 256,y
        .endrepeat
        iny
        bne     copy
        take_all_ram
        jmp     move_and_unpack
.endproc

        .segment "PACKED"
packed: .incbin "game.packed"
packed_end:

PACKED_PAGES    = >(packed_end - packed + $ff)
MOVED           = PACKED_TOP - (packed_end - packed)
        .assert MOVED >= GAME_ADDRESS + PACKED_LEAD, error, "unpacking would overtake its source"

        .code

;; in: Y = 0
.proc move_and_unpack
        to = decode_target
        lda     #<(packed_end - 256)
        sta     from
        lda     #>(packed_end - 256)
        sta     from+1
        sty     to
        lda     #>(PACKED_TOP - 256)
        sta     to+1
        ldx     #PACKED_PAGES
move:
        .repeat 4
        lda     (from),y
        sta     (to),y
        iny
        .endrepeat
        bne     move
        dec     from+1
        dec     to+1
        dex
        bne     move
        lda     #ALL_ARRIVED
        sta     decode_arrived
        lda     #<MOVED
        ldx     #>MOVED
        sta     decode_source
        stx     decode_source+1
        lda     #<GAME_ADDRESS
        ldx     #>GAME_ADDRESS
        sta     decode_target
        stx     decode_target+1
        jsr     decode
        jmp     GAME_ENTRY
.endproc

;; For a port whose NMI cannot be masked.
ignore_nmi:
        rti

decode_starved:
        rts
