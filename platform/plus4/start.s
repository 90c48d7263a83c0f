;; Takes the machine over, and runs the interrupts.

        .include "hardware.inc"
        .include "kernal.inc"
        .include "runtime.inc"
        .include "seam.inc"
        .include "../commodore/serial.inc"
        .import _main, _bzero, pushax, sound_frame
        .import _setup_machine, _pads_frame, _video_frame, _chip_frame
        .export __STARTUP__ : absolute = 1
        .export _ted : absolute = TED, _ted_glyphs : absolute = TED_GLYPHS_AT
        .export _ted_tiles : absolute = TED_TILES_AT, _ted_colours : absolute = TED_COLOURS_AT

;; Zeroes an area of the linker's map that is not loaded with the game.
.macro clear area
        .import .ident(.sprintf("__%s_START__", area)), .ident(.sprintf("__%s_SIZE__", area))
        lda     #<.ident(.sprintf("__%s_START__", area))
        ldx     #>.ident(.sprintf("__%s_START__", area))
        jsr     pushax
        lda     #<.ident(.sprintf("__%s_SIZE__", area))
        ldx     #>.ident(.sprintf("__%s_SIZE__", area))
        jsr     _bzero
.endmacro

;; The segment STARTUP runs once, so its memory may hold variables afterwards.
        .segment "STARTUP"

.proc entry
        sei
        cld
        ldx     #$ff
        txs
        sta     ROM_OUT
        jsr     storage_start
        clear_own_zero_page
        set_c_stack
        clear   "BLOCK"
        clear   "INPUT"
        clear   "TAPE"
        clear   "KEYS"
        clear   "BASIC"
        lda     #HUNG_UP
        sta     ACIA_COMMAND
        lda     #<interrupt
        ldx     #>interrupt
        sta     IRQ_VECTOR
        stx     IRQ_VECTOR+1
        jsr     _setup_machine
        jsr     start_interrupts
        jmp     _main
.endproc

        .code

;; From the next frame on.
.proc start_interrupts
        lda     #$ff
        sta     TED + Ted_causes
        lda     #TED_RASTER
        sta     TED + Ted_interrupts
        cli
        rts
.endproc

;; The TED and the 6551 share one line.
interrupt:
        bit     TED + Ted_causes
        bmi     frame_interrupt
        bit     serial_is_open
        bmi     open
        bit     ACIA_STATUS     ; a byte came just as the line was closed
        rti
open:   jmp     (serial_handler)

;; Nothing that this calls may touch cc65's zero page: see frame/check.
.proc frame_interrupt
        pha
        txa
        pha
        tya
        pha
        cld
        lda     #TED_RASTER
        sta     TED + Ted_causes
        cli                     ; the 6551 holds only one byte
        jsr     _pads_frame     ; first, so that the samples are exactly a frame apart
        jsr     _video_frame
        jsr     sound_frame
        jsr     _chip_frame
        inc     frame_count
        pla
        tay
        pla
        tax
        pla
        rti
.endproc

        .bss
serial_is_open: .res 1
serial_handler: .res 2
        .assert <serial_handler <> $ff, lderror, "a 6502 cannot jump through the end of a page"
