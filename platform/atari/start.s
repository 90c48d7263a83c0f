;; Takes the machine over from the loader or from RESET, and runs the frame interrupt.

        .include "port.inc"
        .include "runtime.inc"
        .import _main, sound_frame, __RAM_START__, __RAM_LAST__, __DATA_LOAD__, __DATA_RUN__, __DATA_SIZE__
        .import __PAGE_3_START__, __PAGE_3_SIZE__
        .importzp ptr1
        .export __STARTUP__ : absolute = 1

BOOTED_FROM_DISK = 1
NTSC_BITS       = $0e           ; of the register PAL

        .assert handover = HANDOVER, lderror, "the loaders expect the handover elsewhere"

        .zeropage
still_frames:   .res 1          ; for which the picture of still.s stays
is_drawing:     .res 1

        .segment "STARTUP"

;; The loader's way in. RESET comes to `start`.
.proc first_start
        .assert * = GAME_ENTRY, lderror, "the loaders expect the entry elsewhere"
        lda     PAL
        and     #NTSC_BITS
        bne     done
        lda     #50
        sta     region_rate
        jsr     palette_to_pal
        jsr     sound_to_pal
done:   jmp     start
.endproc

        .segment "KEPT"
region_rate:    .byte 60

        .code

;; IRQs stay masked but for disk access, so nothing that a DOS has left in their vectors is run.
.proc start
        sei
        cld
        ldx     #$ff
        txs
        inx
        stx     NMIEN
        stx     POKMSK          ; BREAK cannot stop a save
        stx     IRQEN
        stx     SOUNDR
        jsr     claim_reset
        jsr     os_out
        jsr     start_c_runtime
        lda     region_rate
        sta     frame_rate
        jsr     video_start
        jsr     pads_start
        jsr     sound_start
        lda     #<frame_interrupt
        ldx     #>frame_interrupt
        sta     VVBLKI
        stx     VVBLKI+1
        lda     #BOTH_NMIS
        sta     NMIEN
        lda     #0
        jsr     _part_reach     ; RESET comes here only if that needs no disk
        jmp     _main
.endproc

;; A warm start calls DOSINI, having cleared only the OS's variables and its screen.
.proc claim_reset
        lda     #<start
        ldx     #>start
        sta     DOSINI
        stx     DOSINI+1
        ldx     #BOOTED_FROM_DISK
        stx     BOOTQ
        dex
        stx     COLDST
        rts
.endproc

.proc start_c_runtime
        clear_own_zero_page
        ldx     #<__PAGE_3_SIZE__
low:    sta     __PAGE_3_START__ - 1,x
        dex
        bne     low
        set_c_stack

        ldx     #>__RAM_START__
        ldy     #<__RAM_START__
        lda     #0
        sta     ptr1
page:   stx     ptr1+1
        sta     (ptr1),y
        iny
        bne     compare
        inx
compare:
        cpy     #<__RAM_LAST__
        bne     page
        cpx     #>__RAM_LAST__
        bne     page

        .assert __DATA_SIZE__ < $100, lderror, "too many variables have a first value"
        ldx     #<__DATA_SIZE__
        beq     done
data:   lda     __DATA_LOAD__ - 1,x
        sta     __DATA_RUN__ - 1,x
        dex
        bne     data
done:   rts
.endproc

;; The OS has saved the registers. Its own handler, which would start the attract mode, runs only
;; during disk access: SIO needs its timer then, and can spare no time for ours.
;; Nothing that this calls may touch cc65's zero page.
.proc frame_interrupt
        cld                     ; the 800's OS does not
        inc     frame_count
        lda     disk_busy
        beq     play
        lda     #FRAME_NMI
        sta     NMIEN
        sta     ATRACT          ; which only counts from $80
        jmp     SYSVBV

play:   jsr     run_frame
        jmp     XITVBV
.endproc

        .segment "BANKED"

.proc frame_work
        bit     video_dark
        bmi     picture
        dec     still_frames
        bpl     rest
picture:
        lda     #0
        sta     still_frames
        lda     #BOTH_NMIS
        sta     NMIEN
        jsr     video_frame
rest:   jsr     pads_frame      ; before the drawing, whose length varies
        jsr     sound_frame
        lda     is_drawing      ; changing a whole row's mode can outlast an NTSC frame
        bne     done
        inc     is_drawing
        jsr     cells_frame
        jsr     gliders_frame
        dec     is_drawing
done:   rts
.endproc
