;; void unpack(uint8_t *target, const uint8_t *source)

        .import popax, decode
        .importzp decode_source, decode_target, decode_arrived
        .export _unpack

.proc _unpack
        sta     decode_source
        stx     decode_source+1
        jsr     popax
        sta     decode_target
        stx     decode_target+1
        lda     #$ff
        sta     decode_arrived
        jmp     decode
.endproc

        .export decode_starved
decode_starved:
        rts
