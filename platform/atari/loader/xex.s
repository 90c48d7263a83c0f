;; lightwall.xex: a binary file for any DOS or loader. Nothing loads below $3000.

        .include "loader/loader.inc"
        .import __LOADER_START__, __LOADER_SIZE__

;; What a DOS says of itself, in its first two bytes and in SpartaDOS X's table.
REAL_DOS        = 'R'
SPARTA_DOS      = 'S'
SPARTA_DOS_X    = $40
USES_OS_RAM     = 31

.macro file_segment first, size
        .addr   first, first + size - 1
.endmacro

        .segment "HEADER"
        .word   $ffff
        file_segment __LOADER_START__, __LOADER_SIZE__

        .segment "LOADER"
        rts                     ; SpartaDOS may call the first address that a file loads

;; The DOS is still reading the file, so if it lives under the OS the game goes without its second part.
.proc hide_part
        lda     DOS
        cmp     #REAL_DOS
        beq     done
        cmp     #SPARTA_DOS
        bne     claim
        lda     DOS+1
        cmp     #SPARTA_DOS_X
        bcc     done
        ldy     #USES_OS_RAM
        lda     (DOSVEC),y
        bne     done
claim:  jsr     claim_under_os
        lda     handover + Handover::spare_pages
        beq     done
        lda     #1
        sta     handover + Handover::spare_part
        jsr     stop_interrupts
        lda     #<PACKED_AT
        sta     BUFRLO
        lda     #>PACKED_AT
        sta     BUFRHI
        ldx     #DISPLACED_PAGES
        exchange_under_os BUFRLO, BFENLO
        jmp     allow_interrupts
done:   rts
.endproc

;; Loads part of a file to PACKED_AT, in steps that move the progress bar on.
loaded .set 0
.macro load_in_steps file, first, size
        .local  length
        .repeat (size + STEP_SIZE - 1) / STEP_SIZE, step
length .set .min(STEP_SIZE, size - step * STEP_SIZE)
        file_segment PACKED_AT + step * STEP_SIZE, length
        .incbin file, first + step * STEP_SIZE, length
loaded .set loaded + length
        file_segment progress + (loaded - 1) * STEPS / (SPARE_PART_SIZE + PACKED_SIZE), 1
        .byte   STEP_DONE
        .endrepeat
.endmacro

        .segment "REST"
        file_segment INITAD, 2
        .addr   prepare

        load_in_steps "1.part", 0, SPARE_PART_SIZE
        file_segment INITAD, 2
        .addr   hide_part

        load_in_steps "lightwall.lz4", LZ4_HEADER, PACKED_SIZE
        file_segment RUNAD, 2
        .addr   unpack
