;; Two pads, four through a Four Score, or a Famicom's two and two more in its expansion port.
;; One reading is enough, because no sample ever plays: a sample's fetch can drop a pad's bit.

        .include "hardware.inc"
        .include "seam.inc"


        .zeropage
reports:        .res PORT_PADS       ; A, B, Select, Start, up, down, left, right, from the top bit
expansion:      .res 1
signature:      .res 1

        .rodata
four_score:     .byte $10, $20  ; each port's signature

;; The buttons for each value of four bits of a report, from the top bit.
.macro buttons_of first, second, third, last
        .repeat 16, n
        .byte   n / 8 * first | (n / 4 & 1) * second | (n / 2 & 1) * third | (n & 1) * last
        .endrepeat
.endmacro
keys:           buttons_of BUTTON_FIRE, BUTTON_SECOND, 0, BUTTON_PAUSE
directions:     buttons_of BUTTON_UP, BUTTON_DOWN, BUTTON_LEFT, BUTTON_RIGHT

        .code

;; Shifts in eight bits from a port, and if asked, the eight beside them from the expansion port.
;; in: X = port    keeps: X
.macro read_byte byte, beside
        .local  next
        ldy     #8
next:   lda     PAD_PORTS,x
        lsr     a
        rol     byte
        .ifnblank beside
        lsr     a
        rol     beside
        .endif
        dey
        bne     next
.endmacro

.proc pads_frame
        ldx     #1
        stx     PAD_PORTS
        lda     #0
        sta     PAD_PORTS
port:   read_byte {reports,x}, expansion
        read_byte {reports+2,x}
        read_byte signature
        lda     signature       ; a plain pad goes on with all ones, or a copy of it with all zeros
        cmp     four_score,x
        beq     known
        lda     expansion
        sta     reports+2,x
known:  dex
        bpl     port

        ldx     #0
pad:    lda     reports,x
        and     #$0f
        tay
        lda     directions,y
        pha
        lda     reports,x
        lsr     a
        lsr     a
        lsr     a
        lsr     a
        tay
        pla
        ora     keys,y
        jsr     pad_sampled
        inx
        cpx     #PORT_PADS
        bne     pad
        rts
.endproc

;; Each pad has wires of its own.
.proc _pads_in_use
        rts
.endproc
