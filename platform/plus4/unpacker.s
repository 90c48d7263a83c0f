;; unpacker.h

        .import unpack
        .importzp unpack_source, unpack_target
        .export _unpacker_source, _unpacker_run

        .bss
_unpacker_source:
        .res    2

        .segment "LOADING_CODE"

.proc _unpacker_run
        sta     unpack_target
        stx     unpack_target+1
        lda     _unpacker_source
        ldx     _unpacker_source+1
        sta     unpack_source
        stx     unpack_source+1
        ldy     #0
        jmp     unpack
.endproc
