;; The slots, at the end of the battery RAM.
;;
;; A new battery holds noise, so a slot that has been written has a signature. Most of one is
;; enough: a slot that has begun to decay is then reported as damaged, and not taken for empty.
;;
;; A long slot's head and signature are where release 1.0 has them. Its tail lies below the heads. The
;; short slots lie below the tails, and are the game's own copies of them, which have checksums.

        .include "seam.inc"
        .import _scratch_second, _storage_shelf
        .importzp ptr1, ptr2

SIGNATURE_SIZE  = 8
ENOUGH          = 5             ; bytes of it; noise has as many in one slot out of 20,000 million
HEAD_SIZE       = 160
TAIL_SIZE       = STORAGE_SIZE - HEAD_SIZE
SIGNED_SIZE     = HEAD_SIZE + SIGNATURE_SIZE

        .segment "SAVES"
tails:          .res 2 * TAIL_SIZE
saves:          .res 2 * SIGNED_SIZE

        .assert saves = $7eb0, lderror, "the slots must stay put, or an update loses the records"
        .assert _storage_shelf = $7c0e, lderror, "the slots must stay put, or an update loses the arenas"

;; The RAM is short, and no rider searches while the records are being loaded or saved.
_storage_block := _scratch_second

        .rodata
signature:      .byte "LIGHTWAL"
heads_low:      .lobytes saves, saves + SIGNED_SIZE
heads_high:     .hibytes saves, saves + SIGNED_SIZE
tails_low:      .lobytes tails, tails + TAIL_SIZE
tails_high:     .hibytes tails, tails + TAIL_SIZE
shorts_low:
        .repeat STORAGE_SLOTS - STORAGE_LONG_SLOTS, slot
        .lobytes _storage_shelf + slot * STORAGE_SHORT_SIZE
        .endrepeat
shorts_high:
        .repeat STORAGE_SLOTS - STORAGE_LONG_SLOTS, slot
        .hibytes _storage_shelf + slot * STORAGE_SHORT_SIZE
        .endrepeat

        .code

;; in: A = slot    out: ptr1 = its head, ptr2 = its tail, Y = the tail's last byte
.proc find_slot
        tay
        lda     heads_low,y
        sta     ptr1
        lda     heads_high,y
        sta     ptr1+1
        lda     tails_low,y
        sta     ptr2
        lda     tails_high,y
        sta     ptr2+1
        ldy     #TAIL_SIZE - 1
        rts
.endproc

;; in: A = a short slot    out: ptr1 = it, Y = its last byte
.proc find_short_slot
        tay
        lda     shorts_low - STORAGE_LONG_SLOTS,y
        sta     ptr1
        lda     shorts_high - STORAGE_LONG_SLOTS,y
        sta     ptr1+1
        ldy     #STORAGE_SHORT_SIZE - 1
        rts
.endproc

.proc read_short_slot
        jsr     find_short_slot
next:   lda     (ptr1),y
        sta     _storage_block,y
        dey
        bpl     next
        bmi     succeed
.endproc

.proc write_short_slot
        jsr     find_short_slot
next:   lda     _storage_block,y
        sta     (ptr1),y
        dey
        bpl     next
.endproc

succeed:
        lda     #STORAGE_OK
        ldx     #0
        rts

.proc _storage_read
        cmp     #STORAGE_LONG_SLOTS
        bcs     read_short_slot
        jsr     find_slot
tail:   lda     (ptr2),y
        sta     _storage_block + HEAD_SIZE,y
        dey
        bpl     tail
        iny
head:   lda     (ptr1),y
        sta     _storage_block,y
        iny
        cpy     #HEAD_SIZE
        bne     head

        ldx     #0
check:  lda     (ptr1),y
        cmp     signature - HEAD_SIZE,y
        bne     differs
        inx
differs:
        iny
        cpy     #SIGNED_SIZE
        bne     check
        lda     #STORAGE_OK
        cpx     #ENOUGH
        bcs     done
        lda     #STORAGE_EMPTY
done:   ldx     #0
        rts
.endproc

;; The signature goes last, so a first save that is cut short leaves the slot empty.
.proc _storage_write
        cmp     #STORAGE_LONG_SLOTS
        bcs     write_short_slot
        jsr     find_slot
tail:   lda     _storage_block + HEAD_SIZE,y
        sta     (ptr2),y
        dey
        bpl     tail
        iny
head:   lda     _storage_block,y
        sta     (ptr1),y
        iny
        cpy     #HEAD_SIZE
        bne     head
sign:   lda     signature - HEAD_SIZE,y
        sta     (ptr1),y
        iny
        cpy     #SIGNED_SIZE
        bne     sign
        jmp     succeed
.endproc
