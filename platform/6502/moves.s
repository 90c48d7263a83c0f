;; The thinking rider's three moves. src/ai/search/moves.h is the contract, and moves.c the twin.

        .include "probe.inc"
        .import _rider_heading, _voronoi_room, _voronoi_tied, _voronoi_unfinished, callax
        .importzp tmp1
        .export _move_grade, _move_rank, _move_select, _move_space
        .export _moves_find_open, _moves_keep_best_grade, _moves_select_best
        .exportzp _move, _move_heading

        .zeropage
_move:                  .res 1
_move_heading:          .res 1

        .segment "AI_SEARCH_MOVES_BSS"
_move_grade:            .res MOVES
_move_rank:             .res MOVES
scorer:                 .res 2
most:                   .res 2
best:                   .res 1

        .segment "AI_SEARCH_MOVES_DATA"
move_label:             .byte 1, 2, 4

        .segment "AI_SEARCH_MOVES_CODE"

;; in: A = move    out: A = the mark, X = 0    keeps: tmp1 to tmp4
.proc _move_select
        sta     _move
        ldy     _think_seat
        clc
        adc     _rider_heading,y
        adc     #HEADINGS - MOVE_AHEAD
        and     #3
        sta     _move_heading
        tya
        jsr     _probe_rider
        lda     _move_heading
        jmp     _probe_step
.endproc

;; out: A = the open moves, X = 0
.proc _moves_find_open
count   = tmp1
        lda     #0
        sta     count
move:   jsr     _move_select
        cmp     #MARK_SOLID
        beq     grade                   ; X is GRADE_SOLID
        jsr     _probe_rank
        ldy     _move
        sta     _move_rank,y
        inc     count
        ldx     #GRADE_SAFE
grade:  txa
        ldy     _move
        sta     _move_grade,y
        iny
        tya
        cmp     #MOVES
        bne     move
        lda     count
        ldx     #0
        rts
.endproc

;; out: A = the open moves, X = 0
.proc _moves_keep_best_grade
top     = tmp1
        lda     _move_grade
        ldx     #MOVES - 1
find:   cmp     _move_grade,x
        bcs     :+
        lda     _move_grade,x
:       dex
        bne     find
        sta     top
        ldy     #0
        ldx     #MOVES
close:  lda     _move_grade-1,x
        iny
        cmp     top
        beq     :+
        dey
        lda     #GRADE_SOLID
        sta     _move_grade-1,x
:       dex
        bne     close
        tya
        rts
.endproc

;; in: A/X = a function that scores the selected move
.proc _moves_select_best
        sta     scorer
        stx     scorer+1
        lda     #MOVE_AHEAD
        sta     best
        ldy     #0
        sty     most
        sty     most+1
move:   sty     _move
        lda     _move_grade,y
        beq     next
        tya
        jsr     _move_select
        lda     scorer
        ldx     scorer+1
        jsr     callax
        tay
        clc
        sbc     most
        txa
        sbc     most+1
        bcc     next
        sty     most
        stx     most+1
        lda     _move
        sta     best
next:   ldy     _move
        iny
        cpy     #MOVES
        bne     move
        lda     best
        jmp     _move_select
.endproc

;; out: A = the cells, X = 0
.proc _move_space
        ldx     _move
        lda     move_label,x
        and     _voronoi_unfinished
        bne     plenty
        lda     _voronoi_room,x
        clc
        adc     _voronoi_tied,x
        bcc     :+
plenty: lda     #$ff
:       ldx     #0
        rts
.endproc
