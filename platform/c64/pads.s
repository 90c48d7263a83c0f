;; Two sticks, the two of the user-port adapter, and two groups of keys.
;;
;; The sticks pull on the keyboard's own wires: port 2 on five rows, and port 1 on five columns. So
;; a key counts only if its row pulls its column down and its column pulls its row down. That leaves
;; one doubt: a row and a column that are both down anyway are either two sticks, or one stick and
;; the key between them; and a stick on two lines joins their keys. A key that is in such doubt
;; stays as it was.

        .include "hardware.inc"
        .include "seam.inc"

.enum
        PAD_PORT_1
        PAD_PORT_2
        PAD_STICK_3
        PAD_STICK_4
        PAD_WASD
        PAD_IJKL
.endenum

STICK_LINES     = $1f
KEY_ROWS        = $16           ; the stick lines that riders' keys share with each other
KEY_COLUMNS     = $06
BOTH_PORTS      = 1 << PAD_PORT_1 | 1 << PAD_PORT_2
SELECT_STICK_3  = $80
STICK_4_FIRE    = $20

        .bss
port_1:         .res 1
port_2:         .res 1
sticks_present: .res 1          ; a bit a pad
keys:           .res 2          ; the buttons of PAD_WASD and PAD_IJKL
keys_before:    .res 2
pulled:         .res 1

        .segment "PORT_DATA"
.macro key row, column, group, button
        .byte   <~(1 << row), 1 << column, group - PAD_WASD, button
.endmacro
KEY_SIZE = 4
key_table:
        key     1, 1, PAD_WASD, BUTTON_UP       ; W
        key     1, 2, PAD_WASD, BUTTON_LEFT     ; A
        key     1, 5, PAD_WASD, BUTTON_DOWN     ; S
        key     2, 2, PAD_WASD, BUTTON_RIGHT    ; D
        key     1, 7, PAD_WASD, BUTTON_FIRE     ; left shift
        key     7, 4, PAD_WASD, BUTTON_FIRE     ; space
        key     7, 7, PAD_WASD, BUTTON_PAUSE    ; RUN/STOP
        key     4, 1, PAD_IJKL, BUTTON_UP       ; I
        key     4, 2, PAD_IJKL, BUTTON_LEFT     ; J
        key     4, 5, PAD_IJKL, BUTTON_DOWN     ; K
        key     5, 2, PAD_IJKL, BUTTON_RIGHT    ; L
        key     6, 4, PAD_IJKL, BUTTON_FIRE     ; right shift
        key     5, 1, PAD_IJKL, BUTTON_PAUSE    ; P
KEY_TABLE_SIZE = * - key_table
key_row         = key_table     ; active low
key_column      = key_table + 1
key_group       = key_table + 2
key_button      = key_table + 3

        .segment "STARTUP"

.proc pads_start
        ldx     #$ff
        stx     CIA1_PRA
        stx     CIA1_DDRA
        inx
        stx     CIA1_PRB
        stx     CIA1_DDRB
        lda     #SELECT_STICK_3
        sta     CIA2_DDRB
        sta     CIA2_PRB
        rts
.endproc

        .code

;; in: A = a bit a pad
.proc _pads_in_use
        sta     sticks_present
        rts
.endproc

.proc pads_frame
        lda     CIA2_PRB
        ldx     #0
        stx     CIA2_PRB        ; the adapter has the ports' time to switch to stick 4
        eor     #$ff
        and     #STICK_LINES
        ldx     #PAD_STICK_3
        jsr     pad_sampled

        lda     CIA1_PRB
        eor     #$ff
        and     #STICK_LINES
        sta     port_1
        ldx     #PAD_PORT_1
        jsr     pad_sampled
        lda     CIA1_PRA
        eor     #$ff
        and     #STICK_LINES
        sta     port_2
        inx
        jsr     pad_sampled

        lda     CIA2_PRB
        ldx     #SELECT_STICK_3
        stx     CIA2_PRB
        eor     #$ff
        and     #STICK_4_FIRE | (STICK_LINES & ~BUTTON_FIRE)
        cmp     #STICK_4_FIRE
        bcc     stick_4
        eor     #STICK_4_FIRE | BUTTON_FIRE
stick_4:
        ldx     #PAD_STICK_4
        jsr     pad_sampled

        jsr     notice_sticks
        jsr     scan_keys
        lda     keys
        ldx     #PAD_WASD
        jsr     pad_sampled
        lda     keys+1
        bit     just_right      ; L and two more of the riders' keys make a ghost of P
        beq     ijkl
        and     #<~BUTTON_PAUSE
ijkl:   inx
        jmp     pad_sampled

just_right:
        .byte   BUTTON_RIGHT
.endproc

;; A port that is pulled while the other is at rest can only be a stick.
.proc notice_sticks
        lda     port_1
        beq     port_1_rests
        ldx     port_2
        bne     done
        lda     #1 << PAD_PORT_1
        bne     notice
port_1_rests:
        lda     port_2
        beq     done
        lda     #1 << PAD_PORT_2
notice: ora     sticks_present
        sta     sticks_present
done:   rts
.endproc

.proc scan_keys
        lda     keys
        sta     keys_before
        lda     keys+1
        sta     keys_before+1
        lda     #0
        sta     keys
        sta     keys+1
        ldx     #KEY_TABLE_SIZE - KEY_SIZE
next:   lda     key_row,x
        sta     CIA1_PRA
        lda     key_column,x
        and     CIA1_PRB
        beq     confirm
skip:   txa
        sec
        sbc     #KEY_SIZE
        tax
        bcs     next
        lda     #$ff
        sta     CIA1_PRA
        rts

confirm:
        ldy     #$ff
        sty     CIA1_PRA        ; drive the row up before letting it float, to settle it at once
        sta     CIA1_DDRA
        lda     key_column,x
        sta     CIA1_DDRB
        lda     key_row,x
        ora     CIA1_PRA
        ldy     #0
        sty     CIA1_DDRB
        dey
        sty     CIA1_DDRA
        cmp     #$ff
        beq     skip
        jsr     is_in_doubt
        ldy     key_group,x
        lda     key_button,x
        bcc     down
        and     keys_before,y
down:   ora     keys,y
        sta     keys,y
        jmp     skip
.endproc

;; in: X = key    out: carry set if its row and its column may be down without it    keeps: X
.proc is_in_doubt
        lda     CIA1_PRB        ; read again, in case a stick has moved since the frame began
        eor     #$ff
        ora     port_1
        and     #STICK_LINES
        and     key_column,x
        beq     no
        lda     port_2
        eor     #$ff
        and     CIA1_PRA
        ora     #<~STICK_LINES
        ora     key_row,x
        cmp     #$ff
        beq     no
        lda     sticks_present
        and     #BOTH_PORTS
        cmp     #BOTH_PORTS
        bcs     done
        .assert PAD_PORT_1 = 0, error
        lsr     a
        lda     port_1
        and     #KEY_COLUMNS
        bcs     count
        lda     port_2
        and     #KEY_ROWS
count:  sta     pulled
        dec     pulled
        and     pulled          ; all but the lowest line
        cmp     #1
done:   rts
no:     clc
        rts
.endproc
