;; Turns the Voronoi search's counts by label into counts by move. src/ai/search/tally.h is the
;; contract, and tally.c the twin.

        .include "probe.inc"
        .include "entry.inc"
        .import _voronoi_unfinished
        .importzp tmp1, tmp2, tmp3, tmp4, ptr2
        .export _tally
        entry   _tally_count
        .export _voronoi_kept, _voronoi_room, _voronoi_tied, _voronoi_best_room, _voronoi_best_tied, _voronoi_ties

MASKS           = LABEL_OWN + 1

        .segment "AI_SEARCH_TALLY_BSS"
_tally:                 .res LABELS

;; The tally again, by a side's own three bits of the label: RIVAL's follow OWN's.
first:                  .res SIDES * MASKS
tied:                   .res SIDES * MASKS

_voronoi_kept:          .res MOVES
_voronoi_room:          .res MOVES
_voronoi_tied:          .res MOVES
_voronoi_best_room:     .res SIDES
_voronoi_best_tied:     .res SIDES
_voronoi_ties:          .res 1
COUNTS_SIZE = * - first

        .segment "AI_SEARCH_TALLY_DATA"
move_label:      .byte   1, 2, 4
side_group:     .byte   0, MASKS

        .segment "AI_SEARCH_TALLY_CODE"

;; Adds tally,y to first,x, stopping at 255.    keeps: X, Y
.proc add_tally
        lda     _tally,y
        clc
        adc     first,x
        bcc     :+
        lda     #$ff
:       sta     first,x
        rts
.endproc

.proc _tally_count
group   = tmp2
        lda     #0
        ldx     #COUNTS_SIZE - 1
forget: sta     first,x
        dex
        bpl     forget

;; Empties the tally into `first` and `tied`.
        ldy     #LABELS - 1
scan:   lda     _tally,y
        bne     found
next:   dey
        bpl     scan
        ldx     #RIVAL
        jsr     count_side
        ldx     #OWN            ; last, so that the counts by move are its own
        jmp     count_side

found:  ldx     #0              ; a side's mask of 0 is never read, so it may hold anything
        tya
        and     #LABEL_OWN
        beq     :+
        cpy     #LABEL_RIVAL_LEFT
        bcc     :+
        ldx     #tied - first
:       stx     group
        ora     group
        tax
        jsr     add_tally
        tya
        lsr     a
        lsr     a
        lsr     a
        ora     #MASKS
        ora     group
        tax
        jsr     add_tally
        lda     #0
        sta     _tally,y
        beq     next            ; always
.endproc

;; Sums the group's counts whose mask has any of these moves, stopping at 255.
;; in: A = moves, X = the group's offset    out: A = the sum    keeps: X
.proc total
moves   = tmp1
sum     = tmp4
        sta     moves
        lda     #0
        sta     sum
        txa
        ora     #MASKS - 1
        tay
mask:   lda     first,y
        beq     next
        tya
        and     moves
        beq     next
        lda     sum
        clc
        adc     first,y
        bcs     full
        sta     sum
next:   dey
        tya
        and     #MASKS - 1
        bne     mask
        lda     sum
        rts
full:   lda     #$ff
        rts
.endproc

;; Sums the four counts from group,x whose mask has this move, stopping at 255.
.macro count_move group, move, result
        .local  full, done
        lda     group + (1 << move),x
        clc
        .repeat ::MASKS, mask
    .if (mask & (1 << move)) && (mask <> 1 << move)
        adc     group + mask,x
        bcs     full
    .endif
        .endrepeat
        bcc     done            ; always
full:   lda     #$ff
done:   sta     result + move
.endmacro

;; Raises best,x to A.
.macro keep_best best
        cmp     best,x
        bcc     :+
        sta     best,x
:
.endmacro

;; in: X = side
.proc count_side
side    = tmp2
joined  = tmp3                  ; the moves whose cells join: three moves make only one such group
shared  = ptr2                  ; their room
        stx     side
        lda     side_group,x
        tax
        .repeat ::MOVES, move
        count_move first, move, _voronoi_kept
        count_move tied, move, _voronoi_tied
        .endrepeat
        lda     #0
        .repeat ::MASKS, mask
    .if mask & (mask - 1)
        ldy     first + mask,x
        beq     :+
        ora     #mask
:
    .endif
        .endrepeat
        sta     joined
        jsr     total
        sta     shared

        ldx     side
        ldy     #MOVES - 1
next:   lda     move_label,y
        and     joined
        cmp     #1
        lda     _voronoi_kept,y
        bcc     :+
        lda     shared
:       sta     _voronoi_room,y
        keep_best _voronoi_best_room
        lda     _voronoi_tied,y
        keep_best _voronoi_best_tied
        dey
        bpl     next

        txa
        beq     own
        lda     joined
        asl     a
        asl     a
        asl     a
        bcc     spread          ; always
own:    lda     #LABEL_OWN
        ldx     #tied - first
        jsr     total
        sta     _voronoi_ties
        lda     joined
spread: bit     _voronoi_unfinished
        beq     done
        ora     _voronoi_unfinished
        sta     _voronoi_unfinished
done:   rts
.endproc
