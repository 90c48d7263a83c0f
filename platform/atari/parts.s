;; Makes room for the brains, in place of the lobby's part: all that their duel does not use.
;;
;; With 64 KB the part that is not in use waits under the OS. With 48 KB each is read from the disk
;; when it is wanted. COLDST is set whenever the lobby's part is not whole in memory, so that RESET
;; boots the disk again.

        .include "port.inc"
        .include "disk.inc"
        .import __BRAINS_START__, __BRAINS_LAST__, __LOBBY_LAST__
        .importzp ptr1, ptr2, tmp1, tmp2

PART            = __BRAINS_START__
PART_PAGES      = >(__BRAINS_LAST__ - PART + $ff)

        .assert PART + PART_PAGES * $100 <= __LOBBY_LAST__, error, "the brains have outgrown the lobby"
        .assert PART_PAGES <= UNDER_OS_PAGES, error, "the brains have outgrown the RAM under the OS"
        assert_sio_buffer PART
        assert_sio_buffer PART + SECTOR_SIZE

LOBBY           = 0             ; an index to first_sector and the handover's sums
BRAINS          = 2

        .rodata
first_sector:   .word LOBBY_SECTOR, BRAINS_SECTOR

        .segment "KEPT"
is_displaced:   .byte 0         ; whether the lobby's part has left its place

        .bss
part:           .res 1
sectors_left:   .res 1

        .code

.proc _part_reach
        tay
        cmp     is_displaced
        beq     in_place
        lda     handover + Handover::has_under_os
        beq     done
        tya
        pha
        jsr     exchange
        pla
in_place:
        eor     #1
        ora     handover + Handover::has_brains
done:   ldx     #0
        rts
.endproc

.proc _part_load
        asl     a
        tay
        jsr     load
        bne     failed
        lda     part
        lsr     a
        sta     handover + Handover::has_brains
        bne     succeed
        sta     is_displaced
        sta     COLDST
succeed:
        lda     #PART_OK
        rts
failed: ldy     #PART_NO_ROOM
        cmp     #STORAGE_NONE
        beq     done
        ldy     #PART_NO_DISK
        cmp     #STORAGE_ABSENT
        beq     done
        ldy     #PART_DAMAGED
done:   tya
        rts
.endproc

;; The interrupts need the OS, so the screen goes dark and the sound stops.
.proc exchange
        jsr     tile_queue_darken
        lda     #0
        sta     NMIEN
        jsr     sound_start
        inc     COLDST
        jsr     point_at_part
        exchange_under_os ptr1, ptr2
        lda     is_displaced
        eor     #1
        sta     is_displaced
        dec     COLDST
        lda     #BOTH_NMIS
        sta     NMIEN
        rts
.endproc

;; out: ptr1 = the part's first byte; X = its pages
.proc point_at_part
        lda     #<PART
        sta     ptr1
        lda     #>PART
        sta     ptr1+1
        ldx     #<PART_PAGES
        rts
.endproc

;; in: Y = LOBBY or BRAINS    out: A = status, and Z set if it is STORAGE_OK; X = 0
.proc load
        sty     part
        jsr     disk_open
        bne     close
        jsr     read
close:  jmp     disk_close
.endproc

;; out: A = status
.proc read
        lda     handover + Handover::has_under_os
        bne     lobby_is_safe
        lda     #1
        sta     COLDST
        sta     is_displaced
lobby_is_safe:
        ldy     part
        lda     first_sector,y
        sta     DAUX1
        lda     first_sector+1,y
        sta     DAUX2
        lda     #<PART
        sta     DBUFLO
        lda     #>PART
        sta     DBUFHI
        lda     #<(PART_PAGES * $100 / SECTOR_SIZE)
        sta     sectors_left

next:   lda     DAUX1
        ldx     DBUFHI
        ldy     DBUFLO
        jsr     disk_sector
        bmi     failed
        lda     DBUFLO
        clc
        adc     #SECTOR_SIZE
        sta     DBUFLO
        bcc     count
        inc     DBUFHI
count:  inc     DAUX1
        .assert <LOBBY_SECTOR + 2 * UNDER_OS_PAGES <= $100, error, "a part's sectors would carry"
        .assert <BRAINS_SECTOR + 2 * UNDER_OS_PAGES <= $100, error, "a part's sectors would carry"
        dec     sectors_left
        bne     next
        beq     check

failed: lda     #STORAGE_FAILED
        rts
.endproc

;; Another version's disk has the same signature, and any disk can be changed between two sectors.
;; out: A = status
.proc check
        jsr     point_at_part
        ldy     #0
        sty     tmp1
        sty     tmp2
next:   lda     (ptr1),y
        clc
        adc     tmp1
        sta     tmp1
        clc
        adc     tmp2
        sta     tmp2
        iny
        bne     next
        inc     ptr1+1
        dex
        bne     next

        ldy     part
        cmp     handover + Handover::lobby_sum + 1,y
        bne     other_disk
        lda     tmp1
        cmp     handover + Handover::lobby_sum,y
        bne     other_disk
        lda     #STORAGE_OK
        rts
other_disk:
        lda     #STORAGE_ABSENT
        rts
.endproc
