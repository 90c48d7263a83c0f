;; lightwall.prg: the packed game, and what unpacks it.

        .include "boot.inc"
        .import _decompress_lz4, pushax
        .import __CODE_LOAD__, __CODE_RUN__, __CODE_SIZE__
        .importzp sp, ptr1, ptr2
        .export unpack, unpack_from, packed_end

LZ4_HEADER      = 8             ; of the legacy frame, which is then one block
TOP             = $d000         ; the packed game moves up to end below this

        .segment "LOADADDR"
        .addr   BASIC_START

        .segment "STARTUP"
        basic_sys unpack

unpack: lda     #<__CODE_LOAD__
        ldx     #>__CODE_LOAD__

;; Copies the unpacker over the screen and runs it. This works wherever the file was loaded.
;; in: AX = where __CODE_LOAD__ is
.proc unpack_from
        sei
        sta     ptr1
        stx     ptr1+1
        ldy     #0
        sty     VIC_CONTROL_Y
        sty     VIC_BORDER
        sty     ptr2
        lda     #>__CODE_RUN__
        sta     ptr2+1
        ldx     #<CODE_PAGES
copy:   lda     (ptr1),y
        sta     (ptr2),y
        iny
        bne     copy
        inc     ptr1+1
        inc     ptr2+1
        dex
        bne     copy
        jmp     move_and_unpack
.endproc

        .segment "PACKED"
packed: .incbin "c64/game.lz4", LZ4_HEADER
packed_end:

CODE_PAGES      = >(__CODE_SIZE__ + $ff)
PACKED_PAGES    = >(packed_end - packed + $ff)
MOVED           = TOP - PACKED_PAGES * 256
        .assert GAME_ADDRESS + GAME_SIZE + $400 < TOP, error, "unpacking would overtake its source"

        .code

;; in: ptr1 = just past the pages that were copied, Y = 0
.proc move_and_unpack
        lda     #<ignore_nmi
        ldx     #>ignore_nmi
        sta     NMI_VECTOR
        stx     NMI_VECTOR+1
        lda     #RAM_AND_IO
        sta     CPU_PORT

        to_last_page = packed + (PACKED_PAGES - 1) * 256 - (__CODE_LOAD__ + CODE_PAGES * 256)
        lda     ptr1
        clc
        adc     #<to_last_page
        sta     ptr1
        lda     ptr1+1
        adc     #>to_last_page
        sta     ptr1+1
        lda     #>(TOP - 256)
        sta     ptr2+1
        ldx     #PACKED_PAGES
move:
        .repeat 4
        lda     (ptr1),y
        sta     (ptr2),y
        iny
        .endrepeat
        bne     move
        dec     ptr1+1
        dec     ptr2+1
        dex
        bne     move

        lda     #<GAME_ADDRESS  ; the C stack grows down from the game
        ldx     #>GAME_ADDRESS
        sta     sp
        stx     sp+1
        lda     #<MOVED
        ldx     #>MOVED
        jsr     pushax
        lda     #<GAME_ADDRESS
        ldx     #>GAME_ADDRESS
        jsr     pushax
        lda     #<GAME_SIZE
        ldx     #>GAME_SIZE
        jsr     _decompress_lz4
        jmp     GAME_ENTRY

ignore_nmi:
        rti
.endproc
