;; The Voronoi search. src/ai/search/voronoi.h is the contract, and voronoi.c the twin.
;;
;; Each plane has its own queue and its own copy of the loop, so that a neighbour is one indexed
;; load. A plane has at most 209 floor cells and none is queued twice, so no queue can overflow.

        .include "grid.inc"
        .include "probe.inc"
        .include "voronoi.inc"
        .import _rider_heading, _rider_side, _tally_count
        .importzp tmp1, tmp2, tmp3, ptr1, ptr2, ptr3
        .export _voronoi_begin, _voronoi_add, _voronoi_run, _voronoi_end, _voronoi_unfinished

FRINGE_WEIGHT   = 3
WORK_PER_FRINGE = 6
WORK_SHIFT      = 3
        .assert 1 << WORK_SHIFT = VORONOI_WORK_PER_CELL, error

.if PORT_COLUMNS < ARENA_WIDE + 2
QUEUE_CELLS     = (ARENA_NARROW / 2) * (ARENA_HEIGHT / 2)       ; more than a duel's
.else
QUEUE_CELLS     = PLANE_CELLS
.endif

label           = tmp1
is_race         = ptr1          ; bit 7, while cells are expanded: a full tally stops its label

        .zeropage
head:                   .res GRID_PLANES
tail:                   .res GRID_PLANES

        .segment "AI_SEARCH_VORONOI_BSS"
queue_2:                .res QUEUE_CELLS
queue_3:                .res QUEUE_CELLS
first_plane:            .res 1  ; times four
_voronoi_unfinished:    .res 1

queue_0 := _scratch_first
queue_1 := _scratch_second

        .segment "AI_SEARCH_VORONOI_DATA"
queue_low:      .lobytes queue_0, queue_1, queue_2, queue_3
queue_high:     .hibytes queue_0, queue_1, queue_2, queue_3

;; Passes the label on to the cell at this offset from Y, in that plane. A step across is the
;; first to add, so it finds the carry still clear from the test of the queue.
.macro reach plane, offset
        .local  merge, skip
        lda     .loword(_grid_marks + (plane) * 256 + offset),y
        bmi     skip
        bne     merge
        ldx     tail + (plane)
        inc     tail + (plane)
        tya
    .if offset = ::GRID_STRIDE .or offset = -::GRID_STRIDE
        clc
    .endif
    .if offset <> 0
        adc     #<(offset)
    .endif
        sta     .ident(.sprintf("queue_%d", plane)),x
        lda     #0
merge:  ora     label
        sta     .loword(_grid_marks + (plane) * 256 + offset),y
skip:
.endmacro

;; Expands the cells that are waiting in one plane's queue.
.macro expand_plane plane
        .local  full, cell, counted, test
        jmp     test
full:   dec     _tally,x
        bit     is_race
        bpl     counted
        jmp     test
cell:   ldy     .ident(.sprintf("queue_%d", plane)),x
        inc     head + plane
        lda     _grid_marks + plane * 256,y
        sta     label
        ora     #LABEL_EXPANDED
        sta     _grid_marks + plane * 256,y
        and     #LABELS - 1
        tax
        inc     _tally,x
        beq     full
counted:
        reach   plane ^ 1, 0
        reach   plane ^ 1, (plane & 1) * 2 - 1
        reach   plane ^ 2, 0
        reach   plane ^ 2, ((plane & 2) - 1) * ::GRID_STRIDE
test:   ldx     head + plane
        cpx     tail + plane
        bne     cell
.endmacro

;; Branches to `stop` unless the cells waiting in these planes can be paid for.
.macro pay_for plane, opposite, stop
        lda     tail + plane
        sec
        sbc     head + plane
        clc
        adc     tail + opposite
        sec
        sbc     head + opposite
        jsr     pay
        bcs     :+
        jmp     stop
:
.endmacro

        .segment "AI_SEARCH_VORONOI_CODE"

;; Points ptr1 at a plane's queue and probe_marks at its marks.
;; in: X = plane    keeps: X
.proc select_plane
        lda     queue_low,x
        sta     ptr1
        lda     queue_high,x
        sta     ptr1+1
        txa
        clc
        adc     #>_grid_marks
        sta     probe_marks+1
        rts
.endproc

.proc voronoi_empty
        lda     #0
        ldx     #2 * GRID_PLANES - 1
empty:  sta     head,x          ; and the tails, which follow
        dex
        bpl     empty
        rts
.endproc

;; in: A = a cell's plane, times four; Y = its index
.proc voronoi_queue
        lsr     a
        lsr     a
        tax
        jsr     select_plane
        tya
        ldy     tail,x
        inc     tail,x
        sta     (ptr1),y
        rts
.endproc

.proc _voronoi_begin
        jsr     voronoi_empty
        lda     _think_seat
        ldx     #LABEL_OWN_LEFT
        jsr     seed
        lda     probe_plane
        sta     first_plane
        rts
.endproc

;; in: A = seat
.proc _voronoi_add
        tay
        ldx     _think_seat
        lda     _rider_side,x
        ldx     #LABEL_MATE
        cmp     _rider_side,y
        beq     :+
        ldx     #LABEL_RIVAL_LEFT
:       tya
        .assert * = seed, error, "voronoi_add must fall into seed"
.endproc

;; Queues a rider's moves. The probe is left on the last of them.
;; in: A = seat, X = the label of its left move
.proc seed
heading = tmp2
moves   = tmp3
index   = ptr2
plane   = ptr2 + 1
        stx     label
        tax
        ldy     _rider_heading,x
        dey
        sty     heading
        jsr     _probe_rider
        lda     probe_index
        sta     index
        lda     probe_plane
        sta     plane
        lda     #MOVES
        sta     moves
move:   lda     index
        sta     probe_index
        lda     plane
        sta     probe_plane
        lda     heading
        and     #3
        jsr     _probe_step
        tax
        bmi     next
        ora     label
        sta     (probe_marks),y
        txa
        bne     next
        lda     probe_plane
        jsr     voronoi_queue
next:   bit     label
        bvs     :+              ; a mate's moves share one label
        asl     label
:       inc     heading
        dec     moves
        bne     move
        rts
.endproc

cells   = ptr2                  ; that the budget can still pay for

;; in: A = the cells waiting    out: carry set if there are some, and they have been paid for;
;; X = 0 if there are none
.proc pay
cost    = tmp2
        clc
        tax
        beq     done
        inx
        stx     cost
        lda     cells+1
        lsr     a
        bne     afford
        lda     cells
        ror     a
        cmp     cost
        bcc     done
afford: lda     cells
        sec
        sbc     cost
        sta     cells
        bcs     done
        dec     cells+1
        sec
done:   rts
.endproc

.proc expand_distances
        lda     first_plane     ; the colour is the exclusive or of the plane's two bits
        lsr     a
        eor     first_plane
        and     #1 * 4
        beq     even
        jmp     odd
even:   pay_for 0, 3, stop
        expand_plane 0
        expand_plane 3
odd:    pay_for 1, 2, stop
        expand_plane 1
        expand_plane 2
        jmp     even
stop:   rts
.endproc

;; in: A = the plane of the rider that moves first, times four
;; out: X = 0 unless the budget ended    keeps: tmp3, tmp4, ptr4
.proc voronoi_race
        sta     first_plane
        sec
        .assert * = expand, error, "voronoi_race must fall into expand"
.endproc

;; in: carry set for a race
.proc expand
        ror     is_race
        lda     _think_budget+1
        sta     cells+1
        lda     _think_budget
        .repeat ::WORK_SHIFT
        lsr     cells+1
        ror     a
        .endrepeat
        sta     cells
        jsr     expand_distances
        lda     cells
        .repeat ::WORK_SHIFT
        asl     a
        rol     cells+1
        .endrepeat
        sta     _think_budget
        lda     cells+1
        sta     _think_budget+1
        rts
.endproc

.proc _voronoi_run
fringe  = ptr3                  ; the work that it costs
        clc
        jsr     expand
        lda     #0
        sta     fringe
        sta     fringe+1
        sta     _voronoi_unfinished

        ldx     #GRID_PLANES - 1
plane:  jsr     select_plane
        bne     test            ; always
waiting:
        lda     (ptr1),y
        tay
        lda     (probe_marks),y
        tay
        ora     _voronoi_unfinished
        sta     _voronoi_unfinished
        tya
        and     #LABELS - 1
        tay
        lda     _tally,y
        clc
        adc     #FRINGE_WEIGHT
        bcc     :+
        lda     #$ff
:       sta     _tally,y
        lda     fringe
        clc
        adc     #WORK_PER_FRINGE
        sta     fringe
        bcc     :+
        inc     fringe+1
:       inc     head,x
test:   lda     head,x
        tay
        cmp     tail,x
        bne     waiting
        dex
        bpl     plane

        ldx     fringe+1
        lda     fringe
        jsr     _think_spend
        jmp     _tally_count
.endproc

.macro clear_plane plane
        .local  cell, done
        ldx     tail + plane
        beq     done
cell:   ldy     .ident(.sprintf("queue_%d", plane)) - 1,x
        sta     _grid_marks + plane * 256,y
        dex
        bne     cell
done:
.endmacro

voronoi_clear:
.proc _voronoi_end
        lda     #0
        .repeat ::GRID_PLANES, plane
        clear_plane plane
        .endrepeat
        rts
.endproc
