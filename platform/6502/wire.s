;; The link's packets. src/features/link/protocol/wire.h is the contract, and wire.c the twin.

        .include "constants.inc"
        .importzp ptr1, tmp1, tmp2
        .import popax, _pipe_send, _pipe_byte
        .export _wire_packet, _wire_length, _wire_send, _wire_receive, _wire_crc

ESCAPE          = $db
ESCAPE_FLIP     = $20
CAPACITY        = WIRE_MAX_LENGTH + WIRE_CHECK_BYTES

        .segment "LINK_PROTOCOL_WIRE_BSS"
_wire_packet:   .res CAPACITY
_wire_length:   .res 1
arriving:       .res CAPACITY
arrived:        .res 1          ; CAPACITY + 1 for a packet that is too long
flip:           .res 1          ; ESCAPE_FLIP after an ESCAPE, and otherwise 0
at:             .res 1
check:
crc_low:        .res 1
crc_high:       .res 1
sum:            .res 1

        .segment "LINK_PROTOCOL_WIRE_DATA"
escaped:        .byte $0a, $0d, $11, $13, '+', WIRE_FLAG, ESCAPE, $ff
ESCAPED_COUNT = * - escaped

        .segment "LINK_PROTOCOL_WIRE_CODE"

;; Sets `check` for wire_packet.
;; out: Y = wire_length
.proc check_packet
        lda     _wire_length
        sta     tmp2
        lda     #<_wire_packet
        ldx     #>_wire_packet
        .assert * = check_bytes, error, "check_packet must fall into check_bytes"
.endproc

;; in: A/X = bytes, tmp2 = their count    out: A/X = the CRC, Y = the count
.proc check_bytes
        sta     ptr1
        stx     ptr1+1
        ldx     #$ff            ; X holds the CRC's high byte
        stx     crc_low
        ldy     #0
        sty     sum
        beq     test
next:   lda     (ptr1),y
        sec
        adc     sum
        sta     sum
        txa
        eor     (ptr1),y
        sta     tmp1
        lsr     a
        lsr     a
        lsr     a
        lsr     a
        eor     tmp1
        sta     tmp1            ; the twin's `mix`
        lsr     a
        lsr     a
        lsr     a
        eor     crc_low
        sta     crc_high
        lda     tmp1
        asl     a
        asl     a
        asl     a
        asl     a
        tax
        asl     a
        eor     tmp1
        sta     crc_low
        txa
        eor     crc_high
        tax
        iny
test:   cpy     tmp2
        bne     next
        stx     crc_high
        lda     crc_low
        rts
.endproc

;; in: A = count; the bytes' address on the C stack
.proc _wire_crc
        sta     tmp2
        jsr     popax
        jmp     check_bytes
.endproc

.proc _wire_send
        jsr     check_packet
        sta     _wire_packet,y
        txa
        sta     _wire_packet+1,y
        lda     sum
        sta     _wire_packet+2,y
        tya
        clc
        adc     #WIRE_CHECK_BYTES
        sta     _wire_length
        ldy     #0
next:   sty     at
        lda     _wire_packet,y
        ldx     #ESCAPED_COUNT
look:   cmp     escaped-1,x
        beq     escape
        dex
        bne     look
send:   jsr     _pipe_send
        ldy     at
        iny
        cpy     _wire_length
        bne     next
        lda     #WIRE_FLAG
        jmp     _pipe_send

escape: pha
        lda     #ESCAPE
        jsr     _pipe_send
        pla
        eor     #ESCAPE_FLIP
        bne     send
.endproc

;; out: A = whether an intact packet is complete, X = 0
.proc _wire_receive
        ldx     #0
        ldy     arrived
        lda     _pipe_byte
        cmp     #WIRE_FLAG
        beq     packet_ends
        cmp     #ESCAPE
        beq     escape
        eor     flip
        stx     flip
        cpy     #CAPACITY
        bcc     keep
        ldy     #CAPACITY
        bcs     count
keep:   sta     arriving,y
count:  iny
        sty     arrived
        txa
        rts

escape: lda     #ESCAPE_FLIP
        sta     flip
no:     lda     #0
        tax
        rts

packet_ends:
        stx     arrived
        stx     flip
        cpy     #CAPACITY + 1
        bcs     no
        tya
        sbc     #WIRE_CHECK_BYTES - 1 ; the carry is clear
        bcc     no
        beq     no
        sta     _wire_length
copy:   lda     arriving-1,y
        sta     _wire_packet-1,y
        dey
        bne     copy
        jsr     check_packet
        ldx     #0
compare:
        lda     _wire_packet,y
        cmp     check,x
        bne     no
        iny
        inx
        cpx     #WIRE_CHECK_BYTES
        bne     compare
        lda     #1
        ldx     #0
        rts
.endproc
