;; Unpacks the format of tools/pack/format.h, perhaps while its end is still on the way.

        .include "decode.inc"

;; Among the KERNAL's variables for the screen, which disk access leaves alone
decode_source   = $e0
decode_target   = $e2
decode_arrived  = $e4           ; the source is there below this page
bits            = $e5           ; those that are left, and a 1 behind them
distance        = $e6           ; less one
earlier         = $e8

source          = decode_source
target          = decode_target

;; These three need Y = 0.
;; out: carry    keeps: A, X
.macro read_bit
        .local  ready
        asl     bits
        bne     ready
        jsr     refill
ready:
.endmacro

;; out: A    keeps: X, carry
.macro read_byte
        .local  ready
        lda     (source),y
        inc     source
        bne     ready
        jsr     next_page
ready:
.endmacro

;; out: X, which is 0 with Z set for the escape
.macro read_count
        .local  more, ask
        lda     #1
        bne     ask
more:   read_bit
        rol     a
ask:    read_bit
        bcc     more
        tax
.endmacro

;; Adds Y to the target, and clears Y.
.macro advance_target
        .local  done
        tya
        clc
        adc     target
        sta     target
        bcc     done
        inc     target+1
done:   ldy     #0
.endmacro

        .code

;; in: decode_source, decode_target, decode_arrived
.proc decode
        jsr     await_source
        ldy     #0
        lda     #$80
        sta     bits
literals:
        read_count
literal:
        lda     (source),y
        sta     (target),y
        iny
        dex
        bne     literal
        tya
        clc
        adc     source
        sta     source
        bcc     taken
        jsr     next_page
taken:  advance_target
        read_bit
        bcs     match
        read_count
        beq     copied

copy:   clc
        lda     target
        sbc     distance
        sta     earlier
        lda     target+1
        sbc     distance+1
        sta     earlier+1
byte:   lda     (earlier),y
        sta     (target),y
        iny
        dex
        bne     byte
        advance_target
copied: read_bit
        bcc     literals

match:  tya
        read_bit
        bcs     far
        read_bit
        bcc     high
        bcs     two_bits
far:    read_bit
        bcc     five_bits
        read_byte
        bcs     high
five_bits:
        .repeat 3
        read_bit
        rol     a
        .endrepeat
two_bits:
        .repeat 2
        read_bit
        rol     a
        .endrepeat
high:   sta     distance+1
        read_byte
        sta     distance
        read_count
        beq     done
        inx
        jmp     copy
done:   rts
.endproc

;; in: carry set, Y = 0    out: carry = the next bit    keeps: A, X
.proc refill
        pha
        read_byte
        rol     a
        sta     bits
        pla
        rts
.endproc

;; A run of literals can reach into the next page, so that must have arrived too.
;; keeps: everything
next_page:
        inc     source+1
.proc await_source
        php
        pha
wait:   lda     source+1
        clc
        adc     #1
        cmp     decode_arrived
        bcs     starved
        pla
        plp
        rts
starved:
        jsr     decode_starved
        jmp     wait
.endproc
