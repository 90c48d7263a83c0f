;; Takes the machine over, and runs the frame interrupt.

        .include "hardware.inc"
        .include "kernal.inc"
        .include "runtime.inc"
        .include "seam.inc"
        .include "../commodore/serial.inc"
        .import _main, sound_start, sound_frame, chip_tune_to_pal, __BSS_RUN__, __BSS_SIZE__
        .export serial_interrupt
        .export __STARTUP__ : absolute = 1

FRAME_LINE      = 248           ; between the ends of a picture of 24 rows and one of 25
NTSC_LAST_LINE  = 262
RASTER_IRQ      = $01
AFTER_KERNAL_TABLES = $02a7

        .assert __BSS_RUN__ + __BSS_SIZE__ <= VIC, error, "the I/O would hide the port's own memory"

        .data
from_cartridge: .byte 0         ; set by a cartridge's loader: $de00 is then its bank register

;; The NMI is the 6551's, but RESTORE may come at any time.
serial_interrupt:
        bit     serial_is_open
        bmi     open
        rti
open:   jmp     $0000
serial_handler  = open + 1

        .bss
serial_is_open: .res 1

;; The segment STARTUP runs once, so its memory may hold variables afterwards.
        .segment "STARTUP"

.proc entry
        sei
        cld
        ldx     #$ff
        txs
        lda     #$2f            ; the banking lines are outputs
        sta     CPU_DDR
        jsr     take_vectors
        lda     #RAM_AND_IO
        sta     CPU_PORT
        lda     #0
        tax
clear:  sta     $0100,x         ; variables that are not loaded with the game
        sta     AFTER_KERNAL_TABLES,x
        sta     $0300,x
        sta     NMI_VECTOR - 256,x
        inx
        bne     clear
        jsr     storage_start
        clear_own_zero_page
        set_c_stack
        jsr     measure_frame
        jsr     video_start
        jsr     pads_start
        jsr     sound_start
        jsr     start_interrupts
        io_out
        jmp     _main
.endproc

;; A PAL frame has 312 lines, and an NTSC one 262 or 263.
.proc measure_frame
low:    bit     VIC_CONTROL_Y   ; bit 7 is the raster line's ninth
        bmi     low
high:   bit     VIC_CONTROL_Y
        bpl     high
        ldx     #60
watch:  lda     VIC_RASTER
        bit     VIC_CONTROL_Y
        bpl     done
        cmp     #<(::NTSC_LAST_LINE + 1)
        bcc     watch
        ldx     #50
done:   stx     frame_rate
        cpx     #50
        bne     tuned
        jsr     chip_tune_to_pal
tuned:  rts
.endproc

        .code

;; Leaves the frame interrupt as the only one, from the next frame on.
.proc start_interrupts
        jsr     take_vectors
        lda     #ALL_SOURCES_OFF
        sta     CIA1_ICR
        sta     CIA2_ICR
        bit     CIA1_ICR
        bit     CIA2_ICR
        lda     #FRAME_LINE
        sta     VIC_RASTER
        lda     #RASTER_IRQ
        sta     VIC_IRQ_FLAGS
        sta     VIC_IRQ_MASK
        cli
        rts
.endproc

;; RESTORE cannot be masked, so both of its vectors are safe before the ROMs go.
.proc take_vectors
        lda     #<serial_interrupt
        ldx     #>serial_interrupt
        sta     NMI_VECTOR
        stx     NMI_VECTOR+1
        sta     KERNAL_NMI
        stx     KERNAL_NMI+1
        lda     #<frame_interrupt
        ldx     #>frame_interrupt
        sta     IRQ_VECTOR
        stx     IRQ_VECTOR+1
        rts
.endproc

;; Nothing that this calls may touch cc65's zero page.
.proc frame_interrupt
        pha
        txa
        pha
        tya
        pha
        push_banks
        cld
        lda     VIC_CONTROL_Y   ; the chip misses the picture's end, so no border hides sprites
        and     #<~(RASTER_HIGH | ROWS_25)
        sta     VIC_CONTROL_Y
        lda     #RASTER_IRQ
        sta     VIC_IRQ_FLAGS
        jsr     pads_frame      ; first, so that the samples are exactly a frame apart
        jsr     video_frame
        jsr     sound_frame
        inc     frame_count
        pull_banks
        pla
        tay
        pla
        tax
        pla
        rti
.endproc
