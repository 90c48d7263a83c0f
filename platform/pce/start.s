;; Starts the game once boot.s has set the machine up, and runs the frame interrupt.

        .include "hardware.inc"
        .include "runtime.inc"
        .import _main, copydata, sound_start, sound_frame
        .export __STARTUP__ : absolute = 1

ONLY_VIDEO_IRQ  = %101
VBLANK_FLAG     = $20

        .segment "STARTUP"

;; in: RAM zeroed, interrupts off, the chips at $0000, and the resident banks but the last
.proc start
        .assert * < $e000, lderror, "start-up would switch itself out"
        map     <.bank(start) + 3, $e000
        lda     #0
        jsr     _part_reach
        set_c_stack
        jsr     copydata
        lda     #60
        sta     frame_rate
        jsr     sound_start
        jsr     video_start
        lda     VDC_CTRL        ; drops any request from before
        lda     #ONLY_VIDEO_IRQ
        sta     IRQ_MASK
        map     ::RAM_BANK, $0000
        cli
        jmp     _main
.endproc

        .code

;; The processor has cleared the decimal flag. Nothing that this calls may touch cc65's zero page.
.proc frame_interrupt
        pha
        phx
        phy
        map     ::IO_BANK, $0000
        lda     VDC_CTRL        ; the read is the acknowledgement
        and     #VBLANK_FLAG
        beq     done
        jsr     pads_frame      ; first, so that samples are a frame apart and no tap fits between
        jsr     palettes_frame  ; early, since a colour written during the picture smears it
        jsr     video_frame
        jsr     sound_frame
        inc     frame_count
done:   map     ::RAM_BANK, $0000
        ply
        plx
        pla
ignore: rti
.endproc

;; IRQ2, the video chip, the timer, NMI and reset. A reset maps bank 0, and takes its vector there.
        .segment "VECTORS"
        .addr   frame_interrupt::ignore, frame_interrupt, frame_interrupt::ignore
        .addr   frame_interrupt::ignore, frame_interrupt::ignore
