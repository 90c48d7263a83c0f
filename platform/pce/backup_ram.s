;; backup_ram.h. The RAM is unlocked for one byte at a time, so that a crash or a failing supply
;; finds it locked, and the frame interrupt is never kept waiting.

        .include "hardware.inc"
        .import popax, _scratch_second
        .importzp ptr1
        .export _backup_get, _backup_put

BACKUP_BANK     = $f7

;; The RAM is short, and no rider searches while the block is in use.
        .export _storage_block := _scratch_second

        .code

;; Leaves the RAM at $0000, with interrupts off and the processor at the slow clock that it needs.
;; in: AX = offset    out: ptr1 = its address    keeps: Y
.macro unlock
        sta     ptr1
        stx     ptr1+1
        chips_in
        csl
        .repeat 3, step
        lda     #<($807548 >> 8 * step)
        sta     CDR_MEM_ENABLE
        .endrepeat
        map     ::BACKUP_BANK, $0000
.endmacro

;; keeps: Y
.macro lock
        map     ::IO_BANK, $0000
        lda     CDR_MEM_DISABLE
        csh
        chips_out
.endmacro

.proc _backup_get
        unlock
        lda     (ptr1)
        tay
        lock
        clx
        tya
        rts
.endproc

.proc _backup_put
        pha
        jsr     popax
        ply
        unlock
        tya
        sta     (ptr1)
        lock
        rts
.endproc
