;; lightwall.xex: a binary file for any DOS or loader. Nothing loads below $3000.

        .include "loader/loader.inc"
        .import __LOADER_START__, __LOADER_SIZE__

.macro file_segment first, size
        .addr   first, first + size - 1
.endmacro

        .segment "HEADER"
        .word   $ffff
        file_segment __LOADER_START__, __LOADER_SIZE__

        .segment "LOADER"
        rts                     ; SpartaDOS may call the first address that a file loads

.proc run
        lda     #0              ; whatever disk is in the drive is not the game's
        jmp     unpack
.endproc

        .segment "REST"
        file_segment INITAD, 2
        .addr   prepare

        .repeat STEPS, step
        length .set .min(STEP_SIZE, PACKED_SIZE - step * STEP_SIZE)
        file_segment PACKED_AT + step * STEP_SIZE, length
        .incbin "atari/lightwall.lz4", LZ4_HEADER + step * STEP_SIZE, length
        file_segment progress + step, 1
        .byte   STEP_DONE
        .endrepeat

        file_segment RUNAD, 2
        .addr   run
