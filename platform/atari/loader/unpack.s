;; Unpacks the game over the loader and any DOS, and starts it.

        .include "loader/loader.inc"
        .include "runtime.inc"
        .import _decompress_lz4, pushax
        .import __CODE_LOAD__, __CODE_RUN__, __CODE_SIZE__, __LOADER_START__, __LOADER_SIZE__

        .assert __LOADER_START__ + __LOADER_SIZE__ <= PACKED_AT, error, "the packed game is too big"

        .segment "LOADER"

;; Moves the decompressor to above the packed game.
.proc unpack
        sei
        ldx     #1
        stx     COLDST          ; RESET must not go back to a DOS that is half gone
        dex
        stx     NMIEN
        stx     SDMCTL
        stx     DMACTL
move:
        .assert __CODE_SIZE__ <= 512, error, "the decompressor has outgrown its two pages"
        lda     __CODE_LOAD__,x
        sta     __CODE_RUN__,x
        lda     __CODE_LOAD__ + 256,x
        sta     __CODE_RUN__ + 256,x
        inx
        bne     move
        jmp     decompress
.endproc

        .code

.proc decompress
        lda     #<__CODE_RUN__  ; the arguments go just below
        ldx     #>__CODE_RUN__
        sta     c_sp
        stx     c_sp+1
        lda     #<PACKED_AT
        ldx     #>PACKED_AT
        jsr     pushax
        lda     #<GAME_AT
        ldx     #>GAME_AT
        jsr     pushax
        lda     #<GAME_SIZE
        ldx     #>GAME_SIZE
        jsr     _decompress_lz4
        ldx     #.sizeof(Handover) - 1
tell:   lda     handover_copy,x
        sta     HANDOVER,x
        dex
        bpl     tell
        jmp     GAME_ENTRY
.endproc

handover_copy:  .byte 0, 0, NO_PART
                .word BUILD
        .assert * - handover_copy = .sizeof(Handover), error

;; Where the loader fills it in, before the move.
handover        = handover_copy - __CODE_RUN__ + __CODE_LOAD__
