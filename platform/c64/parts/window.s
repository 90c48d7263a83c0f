;; Knows which parts are in memory. Parts that lie side by side as the game starts come back together,
;; as one file, which has the name and the number of the first.

        .include "hardware.inc"
        .include "parts/parts.inc"
        .include "seam.inc"

;; platform/c64/parts/catalogue fills all this in, once the game is linked. A set has a bit for a part.
        .data
missing:        .res 1          ; a set

        .segment "PORT_DATA"
build_mark:     .res MARK_SIZE
part_needs:     .res MAX_PARTS + 1      ; a set. One more part may come with another, and have no bit
part_file:      .res MAX_PARTS

;; For a file
part_brings:    .res MAX_PARTS  ; a set
part_spoils:    .res MAX_PARTS  ; a set
part_first_page: .res MAX_PARTS
part_pages:     .res MAX_PARTS
part_bank:      .res MAX_PARTS  ; where it is in the cartridge
part_bank_page: .res MAX_PARTS

        .bss
wanted:         .res 1
is_coming:      .res 1          ; while the window is being written

        .code

;; in: A = part    out: A
.proc _part_reach
        sta     wanted
next:   jsr     choose_file
        beq     reached
        lda     from_cartridge
        beq     done
        jsr     spoil_window
        jsr     copy_from_cartridge
        jsr     note_file
        jmp     next
reached:
        lda     #1
done:   ldx     #0
        rts
.endproc

;; For the part that was last to be reached.
;; out: X = a file that it needs, or Z set if it needs none
.proc choose_file
        ldx     wanted
        lda     part_needs,x
        and     missing
        beq     done
        ldy     #<-1
lowest: iny
        lsr     a
        bcc     lowest
        ldx     part_file,y
        iny
done:   rts
.endproc

;; in: X = the file that is about to be written    keeps: X
.proc spoil_window
        lda     part_spoils,x
        sta     is_coming
        ora     missing
        sta     missing
        rts
.endproc

;; in: X = the file that has come whole
.proc note_file
        lda     part_brings,x
        eor     missing
        sta     missing
        lda     #0
        sta     is_coming
        rts
.endproc
