;; One pad, or four on a multitap.
;;
;; A pulse on CLR sends a multitap to its first socket, and each rise of SEL to the next. A pad
;; alone knows nothing of this, and answers for every socket. It gives itself away by answering for
;; both a fifth, where nobody rides, and a sixth, which a multitap lacks or takes for its first.

        .include "hardware.inc"

SEL             = $01           ; high for the directions, low for the buttons
CLR             = $02
SOCKETS         = 6
ALL_DIRECTIONS  = $f0           ; no thumb can press them: the reading is not a pad's

        .bss
readings:       .res SOCKETS    ; active high: left, down, right, up, Run, Select, II, I
alone:          .res 1          ; not 0 once the last two sockets have shown the same press

        .rodata
;; For each state of four switches, the buttons of platform.h.
.macro switches bit0, bit1, bit2, bit3
        .repeat 16, on
        .byte   (on & 1) * bit0 | (on >> 1 & 1) * bit1 | (on >> 2 & 1) * bit2 | (on >> 3) * bit3
        .endrepeat
.endmacro

directions:     switches BUTTON_UP, BUTTON_RIGHT, BUTTON_DOWN, BUTTON_LEFT
buttons:        switches BUTTON_FIRE, BUTTON_SECOND, 0, BUTTON_PAUSE

        .code

;; Every pad has its own wires.
.proc _pads_in_use
        rts
.endproc

;; For the frame interrupt. A six-button pad answers every other scan with its extra buttons, so
;; there are two.
.proc pads_frame
        jsr     scan
        jsr     scan
        clx
next:   lda     readings,x
        ldy     alone
        beq     report
        cpx     #0
        beq     report
        cla
report: jsr     translate
        jsr     pad_sampled
        inx
        cpx     #PORT_PADS
        bne     next
        rts
.endproc

;; Keeps the old reading of a socket that shows all four directions: that is a six-button pad's
;; other half, or a multitap past its last socket.
.proc scan
        lda     #SEL
        sta     JOY_CTRL
        lda     #SEL | CLR
        sta     JOY_CTRL
        clx
next:   lda     #SEL
        jsr     read_half
        asl     a
        asl     a
        asl     a
        asl     a
        tay
        cla
        jsr     read_half
        cpy     #ALL_DIRECTIONS
        beq     skip
        sta     readings,x
        tya
        ora     readings,x
        sta     readings,x
skip:   inx
        cpx     #SOCKETS
        bne     next
        lda     readings + SOCKETS - 1
        and     readings + SOCKETS - 2
        tsb     alone
        rts
.endproc

;; in: A = the level of SEL    out: A = four switches, active high    keeps: X, Y
.proc read_half
        sta     JOY_CTRL
        pha                     ; the lines take 1.25 microseconds to settle
        pla
        nop
        nop
        lda     JOY_CTRL
        and     #$0f
        eor     #$0f
        rts
.endproc

;; in: A = a reading    out: A = the buttons of platform.h    keeps: X
.proc translate
        phx
        tax
        and     #$0f
        tay
        txa
        lsr     a
        lsr     a
        lsr     a
        lsr     a
        tax
        lda     directions,x
        ora     buttons,y
        plx
        rts
.endproc
