;; Takes the machine over from the loader or from RESET, and runs the frame interrupt.

        .include "port.inc"
        .include "runtime.inc"
        .import _main, copydata, sound_frame, __BSS_RUN__, __RAM_LAST__
        .importzp ptr1
        .export __STARTUP__ : absolute = 1

BOOTED_FROM_DISK = 1
IMMEDIATE_VBI   = 6             ; for SETVBV
NTSC_BITS       = $0e           ; of the register PAL

        .segment "STARTUP"
        .assert * = GAME_ENTRY && handover = HANDOVER, error, "the loaders expect these elsewhere"
        jmp     first_start
handover:       .tag Handover

        .zeropage
still_frames:   .res 1          ; for which the picture of still.s stays

        .code

;; The loader's way in, once. RESET comes to `start`.
.proc first_start
        lda     PAL
        and     #NTSC_BITS
        bne     start
        jsr     palette_to_pal
.endproc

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
        jsr     start_c_runtime
        ldx     #60
        lda     PAL
        and     #NTSC_BITS
        bne     rate
        ldx     #50
rate:   stx     frame_rate
        jsr     video_start
        jsr     pads_start
        jsr     sound_start
        lda     #IMMEDIATE_VBI
        ldx     #>frame_interrupt
        ldy     #<frame_interrupt
        jsr     SETVBV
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
        set_c_stack
        jsr     copydata
        ldx     #>__RAM_LAST__
        ldy     #<__RAM_LAST__
        lda     #0
        sta     ptr1
page:   stx     ptr1+1
clear:  sta     (ptr1),y
        cpx     #>__BSS_RUN__
        bne     next
        cpy     #<__BSS_RUN__
        beq     done
next:   dey
        cpy     #$ff
        bne     clear
        dex
        bne     page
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

play:   bit     video_dark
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
        jsr     cells_frame
        jmp     XITVBV
.endproc
