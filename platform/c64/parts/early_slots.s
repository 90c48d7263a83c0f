;; The fast loader brings the first two slots with the game, which saves three seconds. They wait in
;; the sprites' shapes, and each serves for one read.

        .include "hardware.inc"
        .include "kernal.inc"
        .include "seam.inc"
        .import __SPRITES_START__
        .export early_slots, early_count
        .importzp ptr1

early_slots     := __SPRITES_START__

        .bss
early_count:    .res 1          ; boot/loader.s sets it
taken:          .res 1

        .code

;; in: A = slot    out: A = status
.proc _storage_read
        cmp     taken
        bne     from_disk
        cmp     early_count
        bcs     from_disk
        inc     taken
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
from_disk:
        jmp     read_slot_file
.endproc
