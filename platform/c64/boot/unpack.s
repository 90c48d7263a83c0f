;; lightwall.prg: the packed game, and what unpacks it.

        .include "boot.inc"
        .import __CODE_LOAD__, __CODE_RUN__

        .zeropage
from:           .res 2

        .segment "LOADADDR"
        .addr   BASIC_START

        .segment "STARTUP"
        basic_sys unpack

unpack: lda     #<__CODE_LOAD__
        ldx     #>__CODE_LOAD__

;; Copies the unpacker to above the game and runs it. This works wherever the file was loaded.
;; in: AX = where __CODE_LOAD__ is
.proc unpack_from
        sei
        sta     from
        stx     from+1
        ldy     #0
first:  lda     (from),y
        sta     __CODE_RUN__,y
        iny
        bne     first
        inc     from+1
second: lda     (from),y
        sta     __CODE_RUN__ + 256,y
        iny
        bne     second
        lda     #<ignore_nmi
        ldx     #>ignore_nmi
        sta     NMI_VECTOR
        stx     NMI_VECTOR+1
        lda     #RAM_ONLY
        sta     CPU_PORT
        jmp     move_and_unpack
.endproc

        .segment "PACKED"
packed: .incbin "game.packed"
packed_end:

PACKED_PAGES    = >(packed_end - packed + $ff)
MOVED           = PACKED_TOP - (packed_end - packed)
        .assert MOVED >= GAME_ADDRESS + PACKED_LEAD, error, "unpacking would overtake its source"

        .code

;; in: from = a page past __CODE_LOAD__, Y = 0
.proc move_and_unpack
        to = decode_target
        to_last_page = packed_end - 256 - (__CODE_LOAD__ + 256)
        lda     from
        clc
        adc     #<to_last_page
        sta     from
        lda     from+1
        adc     #>to_last_page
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
.endproc

;; in: the packed game ends, or will end, at PACKED_TOP; decode_arrived
.proc unpack_in_place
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

ignore_nmi:
        rti
