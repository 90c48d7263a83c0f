;; Starts the console from power-on or reset, and runs the frame interrupt.

        .include "hardware.inc"
        .include "runtime.inc"
        .include "seam.inc"
        .import _main, copydata, sound_start, sound_frame
        .import __WORK_START__, __WORK_SIZE__
        .importzp ptr1
        .export __STARTUP__ : absolute = 1

CONSOLE_PAGES   = 8
NO_FRAME_IRQ    = $40
BLACK           = $0f

;; Cycles a frame.
NTSC_FRAME      = 29781
PAL_FRAME       = 33248
DENDY_FRAME     = 35464         ; 50 Hz, on a processor nearly as fast as an NTSC one

        .zeropage
started:        .res 1          ; bit 7: the frame interrupt does more than count
pal_processor:  .res 1          ; 1 where the processor, and so every note, is 7% slower

        .segment "STARTUP"

;; in: interrupts off, the stack empty, and the last bank fixed
.proc start
        cld
        ldx     #0
        stx     PPU_CONTROL     ; Reset does not reach the PPU of a Famicom or a top-loader
        stx     PPU_MASK
        stx     DMC_CONTROL
        stx     APU_ENABLE
        lda     #NO_FRAME_IRQ
        sta     APU_FRAMES
        txa
clear:
        .repeat ::CONSOLE_PAGES, page
        sta     page * 256,x
        .endrepeat
        inx
        bne     clear
        jsr     mapper_start
        jsr     start_c_runtime
        jsr     await_ppu
        jsr     measure_frame
        jsr     sound_start
        dec     started
        jmp     _main
.endproc

;; Clears all of the battery RAM but the saved records.
.proc start_c_runtime
        lda     #0
        sta     ptr1
        ldy     #<(__WORK_START__ + __WORK_SIZE__)
        ldx     #>(__WORK_START__ + __WORK_SIZE__)
page:   stx     ptr1+1
clear:  dey
        sta     (ptr1),y
        bne     clear
        dex
        cpx     #>__WORK_START__
        bcs     page
        set_c_stack
        jmp     copydata
.endproc

;; The PPU ignores writes for its first frame, and its flag may be set from the start.
.proc await_ppu
        bit     PPU_STATUS
first:  bit     PPU_STATUS
        bpl     first
second: bit     PPU_STATUS
        bpl     second
        lda     #>PALETTES      ; a dark screen shows the first colour
        sta     PPU_ADDRESS
        lda     #<PALETTES
        sta     PPU_ADDRESS
        ldx     #BLACK
        stx     PPU_DATA
        sta     PPU_ADDRESS
        sta     PPU_ADDRESS
        rts
.endproc

;; Starts the frame interrupt and times it. Polling the PPU's flag instead can miss a frame.
.proc measure_frame
        LAP = 12                ; cycles
        lda     #NMI_ON
        sta     PPU_CONTROL
        jsr     _clock_wait
        ldx     #0
        ldy     #0
        lda     frame_count
lap:    iny
        bne     same
        inx
same:   cmp     frame_count
        beq     lap
        .assert >* = >lap, lderror, "a branch across a page would lengthen the lap"

        lda     #60
        cpx     #>(::PAL_FRAME / LAP)
        bcc     done
        lda     #50
        cpx     #>(::DENDY_FRAME / LAP)
        bcs     done
        inc     pal_processor
done:   sta     frame_rate
        rts
        .assert >(::NTSC_FRAME / LAP) < >(::PAL_FRAME / LAP), error
        .assert >(::PAL_FRAME / LAP) < >(::DENDY_FRAME / LAP), error
.endproc

;; Nothing that this calls may touch cc65's zero page or the mapper, or lie in a switched bank.
.proc frame_interrupt
        bit     started
        bpl     count
        pha
        txa
        pha
        tya
        pha
        jsr     video_frame
        jsr     pads_frame
        jsr     sound_frame
        pla
        tay
        pla
        tax
        pla
count:  inc     frame_count
        rti
.endproc
