;; Bank 0, the only one in view at power-on. It sets up every chip, assuming nothing of what they
;; hold, and hands over to the game's banks.

        .include "hardware.inc"

ALL_IRQS_OFF    = %111
CLOCK_7_MHZ     = $01
STEADY_COLOUR   = $04           ; 263 lines a frame, which evens out a composite picture's fringes
COLOURS         = 512
VIDEO_WORDS     = $8000

        .segment "BOOT"

.proc reset
        sei
        csh
        cld
        map     ::IO_BANK, $0000
        map     ::RAM_BANK, ::RAM_START
        ldx     #$ff
        txs
        lda     #ALL_IRQS_OFF
        sta     IRQ_MASK
        stz     TIMER_CTRL
        stz     IRQ_STATUS      ; a flash cartridge's menu may have left the timer's request up
        stz     RAM_START
        tii     RAM_START, RAM_START + 1, BANK_SIZE - 1
        jsr     blacken
        jsr     set_video_registers
        jsr     clear_video_ram
        .repeat 3, window
        map     <.bank(art) + window, $4000 + window * ::BANK_SIZE
        .endrepeat
        jsr     art_load
        .repeat 3, window
        map     <.bank(start) + window, $8000 + window * ::BANK_SIZE
        .endrepeat
        jmp     start
.endproc

.proc blacken
        lda     #CLOCK_7_MHZ | STEADY_COLOUR
        sta     VCE_CTRL
        stz     VCE_ADDR_LO
        stz     VCE_ADDR_HI
        clx
next:
        .repeat ::COLOURS / 256
        stz     VCE_DATA_LO
        stz     VCE_DATA_HI
        .endrepeat
        inx
        bne     next
        rts
.endproc

.proc set_video_registers
        VREG    VDC_CR, 0               ; no picture, no interrupts, and addresses step by one
        VREG    VDC_RCR, 0
        VREG    VDC_MWR, $0010          ; a name table of 64 by 32
        VREG    VDC_HSR, $0502          ; 320 pixels, centred
        VREG    VDC_HDR, $0400 | (::COLUMNS - 1)
        VREG    VDC_VSR, $1702          ; 224 lines, centred
        VREG    VDC_VDR, 224 - 1
        VREG    VDC_VCR, $00ff          ; never start a second picture within the frame
        VREG    VDC_DCR, $0010          ; fetch the sprites in every vertical blank
        VREG    VDC_SATB, ::SPRITE_TABLE
        rts
.endproc

;; This also puts every sprite out of sight.
.proc clear_video_ram
        write_video_at 0
        st1     #0
        clx
        ldy     #>VIDEO_WORDS
next:   st2     #0
        inx
        bne     next
        dey
        bne     next
        rts
.endproc

ignore: rti

        .segment "BOOT_VECTORS"
        .addr   ignore, ignore, ignore, ignore, reset
