;; Four sticks on an 800 or two on an XL, and the keyboard.

        .include "port.inc"

PAD_KEYS        = 4
STICK_LINES     = $0f
PIA_DATA        = $04           ; in PBCTL: clear to reach the direction register
KEY_IS_UP       = $04           ; in SKSTAT
SHIFT_IS_UP     = $08
KEY_CODE        = $3f           ; in KBCODE, without SHIFT and CONTROL
START_IS_UP     = $01           ; in CONSOL
SPEAKER_OFF     = $08

        .zeropage
port_b_outputs: .res 1

        .rodata
key_codes:      .byte KEY_W, KEY_S, KEY_A, KEY_D
                .byte KEY_DASH, KEY_EQUALS, KEY_PLUS, KEY_ASTERISK      ; the arrows
                .byte KEY_SPACE, KEY_RETURN, KEY_P
KEYS = * - key_codes
key_buttons:    .byte BUTTON_UP, BUTTON_DOWN, BUTTON_LEFT, BUTTON_RIGHT
                .byte BUTTON_UP, BUTTON_DOWN, BUTTON_LEFT, BUTTON_RIGHT
                .byte BUTTON_FIRE, BUTTON_FIRE, BUTTON_PAUSE

        .code

;; An XL has no sockets 3 and 4: its port B drives the memory banks, and its last two triggers
;; sense the keyboard and the cartridge. The port's direction tells the machines apart.
.proc pads_start
        lda     #SPEAKER_OFF    ; also lets the console keys be read
        sta     CONSOL
        lda     #$38
        sta     PBCTL
        ldx     PORTB
        ora     #PIA_DATA
        sta     PBCTL
        stx     port_b_outputs
.endproc

;; No two pads share a wire.
.proc _pads_in_use
        rts
.endproc

        .segment "BANKED"

.proc pads_frame
        ldx     #0
        lda     PORTA
        jsr     sample_pair
        lda     port_b_outputs
        bne     sample_keys
        lda     PORTB
        jsr     sample_pair
.endproc

;; POKEY sees one key at a time, but SHIFT and START have lines of their own.
.proc sample_keys
        lda     SKSTAT
        and     #KEY_IS_UP
        bne     no_key
        lda     KBCODE
        and     #KEY_CODE
        ldy     #KEYS - 1
find:   cmp     key_codes,y
        beq     found
        dey
        bpl     find
no_key: ldx     #0
        beq     shift
found:  ldx     key_buttons,y

shift:  lda     SKSTAT
        and     #SHIFT_IS_UP
        bne     console
        txa
        ora     #BUTTON_FIRE
        tax
console:
        lda     CONSOL
        .assert START_IS_UP = 1, error
        lsr     a
        txa
        bcs     done
        ora     #BUTTON_PAUSE
done:   ldx     #PAD_KEYS
        jmp     pad_sampled
.endproc

;; in: A = a port's lines; X = the first of its two sticks    out: X = the stick after them
.proc sample_pair
        pha
        jsr     sample_stick
        pla
        lsr     a
        lsr     a
        lsr     a
        lsr     a
sample_stick:
        and     #STICK_LINES
        eor     #STICK_LINES
        ldy     TRIG0,x
        bne     queue
        ora     #BUTTON_FIRE
queue:  jsr     pad_sampled
        inx
        rts
.endproc
