;; The flood fill. src/ai/search/flood.h is the contract, and flood.c the twin.
;;
;; It walks from cell to cell, along the rows where it can, and queues nothing on the way. A free
;; neighbour that it passes by is not lost if the cell diagonally ahead is free too, for the walk
;; can still get round to it. Only at a true fork does it note the cell, to come back to.
;;
;; Each plane has its own copy of the code, so that a neighbour is one `cmp marks+offset,x`.
;; Throughout:  A = the stamp less one, so that the comparison sets the carry on a fresh cell
;;              X = the cell's index
;;              Y = the cells left to count
;; Y differs at every fork, so it serves as the fork's place in the scratch pages, where the forks
;; of each plane form a linked list. Nothing can overflow them.

        .include "grid.inc"
        .include "marks.inc"
        .import _scratch_first, _scratch_second
        .importzp tmp1, tmp2, tmp3, ptr2, ptr3
        .import _marks_wipe
        .export _flood_room, flood_from

stamp           = tmp1
stale           = tmp2          ; the highest mark that a fresh cell can have
cap             = tmp3
fork_index      = _scratch_first
fork_link       = _scratch_second

newest_fork     = ptr2          ; four bytes: the place of each plane's newest fork, or 0
        .assert ptr3 = ptr2 + 2, lderror, "newest_fork needs four bytes in a row"

;; Sets the carry if the cell at this offset from X is fresh.
.macro probe offset
        cmp     .loword(_grid_marks + offset),x
.endmacro

.macro note_fork plane
        txa
        sta     fork_index,y
        lda     newest_fork + plane
        sta     fork_link,y
        sty     newest_fork + plane
.endmacro

;; Branches to `walk` unless a fresh cell beside the way ahead would be cut off.
.macro check_sides ahead, walk
        .local  second, fork
        probe   NEAR_ROW
        bcc     second
        probe   DIAGONAL + ahead
        bcc     fork
second: probe   NEAR_ROW + ROW_STEP
        bcc     walk
        probe   DIAGONAL + ahead + ROW_STEP
        bcs     walk
fork:
.endmacro

;; The cells of one index form a 2x2 block. A cell's near neighbours are in its block, and its far
;; ones a COLUMN_STEP or a ROW_STEP away.
;; `enter` counts a fresh cell and walks on; the last two labels enter its neighbours' planes.
.macro plane_code plane, enter, resume, enter_column, enter_row
        .local  to_near_row, to_near_column, to_far_column, fork_near_column
        .local  walk_near_row, walk_near_column, walk_far_column, full, look, dead_end
COLUMN_STEP     .set (plane & 1) * 2 - 1
ROW_STEP        .set ((plane & 2) - 1) * GRID_STRIDE
OWN_PLANE       .set plane * 256
NEAR_COLUMN     .set (plane ^ 1) * 256
NEAR_ROW        .set (plane ^ 2) * 256
DIAGONAL        .set (plane ^ 3) * 256

to_near_row:
        probe   NEAR_ROW + ROW_STEP
        bcc     walk_near_row
        note_fork plane
walk_near_row:
        jmp     enter_row

to_far_column:
        check_sides COLUMN_STEP, walk_far_column
        note_fork plane
walk_far_column:
    .if plane & 1
        inx
    .else
        dex
    .endif
        jmp     enter_column

full:   rts

enter:  lda     stamp
        sta     _grid_marks + OWN_PLANE,x
        dey
        beq     full
look:   lda     stale
        probe   NEAR_COLUMN
        bcs     to_near_column
        probe   NEAR_COLUMN + COLUMN_STEP
        bcs     to_far_column
        probe   NEAR_ROW
        bcs     to_near_row
        probe   NEAR_ROW + ROW_STEP
        bcc     dead_end
        txa
        adc     #<(ROW_STEP - 1)        ; the carry is set
        tax
        jmp     enter_row

dead_end:
        ldx     newest_fork + plane
        bne     resume
        jmp     find_fork
resume: lda     fork_link,x
        sta     newest_fork + plane
        lda     fork_index,x
        tax
        jmp     look

to_near_column:
        probe   NEAR_COLUMN + COLUMN_STEP
        bcs     fork_near_column
        check_sides 0, walk_near_column
fork_near_column:
        note_fork plane
walk_near_column:
        jmp     enter_column
.endmacro

        .segment "AI_SEARCH_FLOOD_CODE"

        plane_code 0, enter_0, resume_0, enter_1, enter_2
        plane_code 1, enter_1, resume_1, enter_0, enter_3
        plane_code 2, enter_2, resume_2, enter_3, enter_0
        plane_code 3, enter_3, resume_3, enter_2, enter_1

;; Goes back to a fork in any plane. With none left, the room has been counted.
.proc find_fork
        .repeat ::GRID_PLANES, plane
        ldx     newest_fork + plane
        beq     :+
        jmp     .ident(.sprintf("resume_%d", plane))
:
        .endrepeat
        rts
.endproc

;; in: A = cap    out: A = cells, X = 0
.proc _flood_room
        sta     cap
        lda     _marks_stamp
        cmp     #MARKS_LAST_STAMP
        bne     :+
        jsr     _marks_wipe
:       jsr     _grid_get
        bne     no_room
        jsr     _grid_index
        ldy     cap
        beq     no_room
        jsr     flood_from
        tya
        eor     #$ff
        sec
        adc     cap
        ldx     #0
        rts

no_room:
        lda     #0
        tax
        rts
.endproc

;; in: A = index, X = plane, Y = cap    out: Y = the cap less the count
;; keeps: tmp3, tmp4, ptr1, ptr4, sreg
.proc flood_from
        pha
        lda     _marks_stamp
        sta     stale
        sta     stamp
        inc     stamp
        inc     _marks_stamp
        lda     #0
        .repeat ::GRID_PLANES, plane
        sta     newest_fork + plane
        .endrepeat
        pla
        cpx     #2
        bcs     odd_row
        cpx     #1
        tax
        bcs     :+
        jmp     enter_0
:       jmp     enter_1
odd_row:
        cpx     #3
        tax
        bcs     :+
        jmp     enter_2
:       jmp     enter_3
.endproc
