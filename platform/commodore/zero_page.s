;; The game and the KERNAL take turns in the upper zero page.

        .include "kernal.inc"

        .segment "TOP"
other_zero_page:
        .res    256 - KERNAL_ZERO_PAGE  ; the KERNAL's, or while it is in, the game's

        .segment "STARTUP"

;; Notes the drive that was used last, if it was a drive, and puts the KERNAL's variables away.
.proc storage_start
        lda     DEVICE
        cmp     #FIRST_DRIVE
        bcc     done
        cmp     #31
        bcs     done
        sta     drive_device
done:   jmp     swap_zero_page
.endproc

        .code

.proc swap_zero_page
        ldx     #KERNAL_ZERO_PAGE
next:   ldy     0,x
        lda     other_zero_page - KERNAL_ZERO_PAGE,x
        sta     0,x
        tya
        sta     other_zero_page - KERNAL_ZERO_PAGE,x
        inx
        bne     next
        rts
.endproc
