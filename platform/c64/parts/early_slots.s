;; The fast loader brings the first two slots with the game, which saves three seconds. They wait in
;; the sprites' shapes. It also knows which of the first three are missing. Each serves for one read.

        .include "hardware.inc"
        .include "kernal.inc"
        .include "seam.inc"
        .import __SPRITES_START__
        .export early_slots, early_count, early_missing
        .importzp ptr1

early_slots     := __SPRITES_START__

        .bss
early_count:    .res 1          ; boot/loader.s sets these two
early_missing:  .res 1          ; a bit for each slot from `taken` on
taken:          .res 1

        .code

;; in: A = slot    out: A = status
.proc _storage_read
        cmp     taken
        bne     from_disk
        inc     taken
        lsr     early_missing
        bcs     no_file
        cmp     early_count
        bcs     from_disk
        .assert <early_slots = 0, lderror, "a slot takes a page"
        adc     #>early_slots
        sta     ptr1+1
        ldy     #0
        sty     ptr1
copy:   lda     (ptr1),y
        sta     _storage_block,y
        lda     #0
        sta     (ptr1),y
        iny
        cpy     #STORAGE_SIZE
        bne     copy
        .assert STORAGE_OK = 0, error
        tax
        rts
no_file:
        lda     #STORAGE_EMPTY
        ldx     #0
        rts
from_disk:
        jmp     read_slot_file
.endproc
