;; The riders' second cursor. src/ai/search/probe.h is the contract, and probe.c the twin.
;;
;; A plane is kept multiplied by four, so that a heading ORed into it indexes the tables of steps.

        .include "grid.inc"
        .include "probe.inc"
        .import _rider_x, _rider_y
        .importzp tmp1, tmp2, tmp3, tmp4, ptr2

        .zeropage
probe_index:            .res 1
probe_plane:            .res 1
probe_marks:            .res 2  ; the page of the marks that were read last
facing:                 .res 1

        .segment "AI_SEARCH_PROBE_BSS"
_probe_frontier:        .res 1
_probe_limit:           .res 1
_probe_ridden:          .res 1

;; Sets STEP_WEST and STEP_NORTH to what those steps add to the index of a cell in this plane.
.macro set_steps plane
STEP_WEST  .set    (plane & 1) - 1
STEP_NORTH .set    ((plane >> 1) - 1) * GRID_STRIDE
.endmacro

        .segment "AI_SEARCH_PROBE_DATA"
step_index:
        .repeat GRID_PLANES, plane
        set_steps plane
        .lobytes STEP_NORTH, STEP_WEST + 1, STEP_NORTH + GRID_STRIDE, STEP_WEST
        .endrepeat
step_plane:
        .repeat GRID_PLANES * 4, step
        .byte   ((step >> 2) ^ (2 - (step & 1))) * 4
        .endrepeat
step_page:
        .repeat GRID_PLANES * 4, step
        .byte   >_grid_marks + ((step >> 2) ^ (2 - (step & 1)))
        .endrepeat

;; A neighbour is an exit if it is floor, and ends an arc of floor unless the next two cells are too.
rank_of_ring:
        .repeat 256, ring
EXITS   .set    0
ARCS    .set    0
        .repeat 4, heading
SOLID   .set    (ring * $101) >> (2 * heading)
EXITS   .set    EXITS + ((SOLID & 1) = 0)
ARCS    .set    ARCS + ((SOLID & 1) = 0 && (SOLID & 6) <> 0)
        .endrepeat
    .if EXITS = 0
        .byte   RANK_DEAD_END
    .elseif ARCS > 1
        .byte   RANK_CUT
    .else
        .byte   RANK_ONE_EXIT + 1 - EXITS
    .endif
        .endrepeat

;; in: X = plane | heading, A = index    out: A = the mark a step on, Y = its index    keeps: X
.macro read_neighbour
        clc
        adc     step_index,x
        tay
        lda     step_page,x
        sta     probe_marks+1
        lda     (probe_marks),y
.endmacro

;; Shifts a 1 into A if the cell at this offset from Y, in that plane, is solid.
.macro shift_in plane, offset
        ldx     .loword(_grid_marks + (plane) * 256 + offset),y
        cpx     #MARK_SOLID
        rol     a
.endmacro

.macro read_ring plane
        set_steps plane
        shift_in plane ^ 3, STEP_NORTH + STEP_WEST
        shift_in plane ^ 1, STEP_WEST
        shift_in plane ^ 3, STEP_NORTH + GRID_STRIDE + STEP_WEST
        shift_in plane ^ 2, STEP_NORTH + GRID_STRIDE
        shift_in plane ^ 3, STEP_NORTH + GRID_STRIDE + STEP_WEST + 1
        shift_in plane ^ 1, STEP_WEST + 1
        shift_in plane ^ 3, STEP_NORTH + STEP_WEST + 1
        shift_in plane ^ 2, STEP_NORTH
        rts
.endmacro

        .segment "AI_SEARCH_PROBE_CODE"

;; in: A = plane, Y = index    out: A = the ring    keeps: Y
ring_at:
        cmp     #2 * 4
        and     #1 * 4
        bcs     odd_row
        bne     ring_1
        read_ring 0
ring_1: read_ring 1
odd_row:
        bne     ring_3
        read_ring 2
ring_3: read_ring 3

;; out: A = the ring, X = 0
.proc _probe_ring
        lda     probe_plane
        ldy     probe_index
        jsr     ring_at
        ldx     #0
        rts
.endproc

;; out: A = the rank, X = 0
.proc _probe_rank
        jsr     _probe_ring
        tay
        lda     rank_of_ring,y
        rts
.endproc

;; in: A = seat    keeps: tmp1 to tmp4
.proc _probe_rider
        tay
        lda     _rider_x,y
        sta     _grid_x
        lda     _rider_y,y
        sta     _grid_y
        jsr     _grid_index
        sta     probe_index
        txa
        asl     a
        asl     a
        sta     probe_plane
        lda     #0
        sta     probe_marks
        rts
.endproc

;; in: A = heading    out: A = the mark, X = 0, Y = the index    keeps: tmp1 to tmp4
.proc _probe_step
        sta     facing
        ora     probe_plane
        tax
        lda     step_plane,x
        sta     probe_plane
        lda     probe_index
        read_neighbour
        sty     probe_index
        ldx     #0
        rts
.endproc

;; A line alternates between two planes, and the same bit of X tells them apart at every step.
;; in: A = heading    out: A = the length, X = 0
.proc _probe_ray
length  = tmp1
swap    = tmp2
rivals  = tmp3                  ; the labels that mark the frontier, until it has been found
        ora     probe_plane
        tax
        lda     step_plane,x
        eor     probe_plane
        sta     swap
        lda     #$ff
        sta     _probe_frontier
        lda     #LABEL_RIVAL
        sta     rivals
        lda     #0
        sta     length
        ldy     probe_index
next:   tya
        read_neighbour
        cmp     #MARK_SOLID
        beq     done
        and     rivals
        beq     onward
        lda     length
        sta     _probe_frontier
        lda     #0
        sta     rivals
onward: txa
        eor     swap
        tax
        inc     length
        lda     length
        cmp     #PROBE_SIGHT
        bne     next
done:   lda     length
        ldx     #0
        rts
.endproc

;; in: A = hand    out: A = $ff if unfinished, else 0; X = 0
.proc _probe_ride
hand    = tmp1
heading = tmp2
to_beat = tmp3
best    = tmp4
cost    = ptr2
behind  = ptr2 + 1
        sta     hand
        lda     #0
        sta     _probe_ridden
enter:  ldx     _probe_ridden
        inc     _probe_ridden
        lda     probe_marks+1
        sta     _scratch_second,x
        lda     probe_index
        sta     _scratch_first,x
        tay
        lda     #MARK_SOLID
        sta     (probe_marks),y
        lda     #PROBE_WORK_PER_STEP
        sta     cost
        lda     #RANK_DEAD_END
        sta     to_beat
        lda     facing
        eor     #2
        sta     behind
        bpl     turn            ; always

look:   sta     heading
        ora     probe_plane
        tax
        lda     probe_index
        read_neighbour
        cmp     #MARK_SOLID
        beq     next
        lda     cost
        adc     #PROBE_WORK_PER_RANK    ; the carry is clear
        sta     cost
        lda     step_plane,x
        jsr     ring_at
        tax
        ldy     rank_of_ring,x
        cpy     to_beat
        bcc     next
        iny
        sty     to_beat
        lda     heading
        sta     best
next:   lda     heading
turn:   clc
        adc     hand
        and     #3
        cmp     behind
        bne     look

        lda     _think_budget
        sbc     cost            ; the carry is set
        sta     _think_budget
        bcs     :+
        dec     _think_budget+1
        bpl     :+              ; no budget reaches $8000
        lda     #0
        sta     _think_budget
        sta     _think_budget+1
:       ldy     to_beat
        beq     undo
        ora     _think_budget+1
        beq     unfinished
        lda     best
        jsr     _probe_step
        ldx     _probe_ridden
        cpx     _probe_limit
        beq     unfinished
        jmp     enter

unfinished:
        ldy     #$ff
undo:   sty     best
        ldx     _probe_ridden
clear:  lda     _scratch_second-1,x
        sta     probe_marks+1
        ldy     _scratch_first-1,x
        lda     #0
        sta     (probe_marks),y
        dex
        bne     clear
        lda     best
        rts
.endproc
