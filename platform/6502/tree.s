;; The alpha-beta search. src/ai/search/tree.h is the contract, and tree.c the twin.
;;
;; Its leaves are counted by voronoi.s and flood.s, which must be resident or in the same part. Its
;; path takes the ends of the scratch pages, which they never reach. Throughout, X is the ply.

        .include "grid.inc"
        .include "marks.inc"
        .include "probe.inc"
        .include "voronoi.inc"
        .include "entry.inc"
        .import flood_from
        .importzp _rival_seat, tmp3, tmp4, ptr1, ptr4, sreg, regsave
        .export _tree_counts_rooms, _tree_cap, _tree_first_horizon, _tree_head_on
        .export _tree_head_start, _tree_values, _tree_rounds
        entry   _tree_search

ROOT            = 1
PLIES           = 2 * TREE_MAX_ROUNDS + 2
WORST           = $ff - TREE_WIN
OWN_CELL        = 1
RIVAL_CELL      = 3

path_index      = _scratch_first + PLANE_CELLS
path_plane      = path_index + PLIES    ; times four, as the probe has it
untried         = _scratch_second + PLANE_CELLS
best            = untried + PLIES
found           = best + PLIES
        .assert PLANE_CELLS + 2 * PLIES + HEADINGS <= SCRATCH_PAGE, error, "the path is too long"

ply             = tmp3
horizon         = tmp4
first           = ptr4
value           = ptr4 + 1

        .segment "AI_SEARCH_TREE_BSS"
_tree_counts_rooms:     .res 1
_tree_cap:              .res 1
_tree_first_horizon:    .res 1
_tree_head_on:          .res 1
_tree_head_start:       .res 1
_tree_values:           .res HEADINGS
_tree_rounds:           .res 1

        .segment "AI_SEARCH_TREE_CODE"

;; Starts the path at a rider's head.
;; in: A = seat, X = ply    keeps: X
.proc start_path
        stx     ply
        jsr     _probe_rider
        ldx     ply
        lda     probe_index
        sta     path_index,x
        lda     probe_plane
        sta     path_plane,x
        rts
.endproc

;; in: A = heading    out: A = the mark a step from the last ply's cell, Y = its index, and
;; probe_plane and probe_marks at its plane
.macro look_beside
        ora     path_plane-1,x
        tay
        lda     step_page,y
        sta     probe_marks+1
        lda     step_plane,y
        sta     probe_plane
        lda     path_index-1,x
        clc
        adc     step_index,y
        tay
        lda     (probe_marks),y
.endmacro

;; in: A = a mark for this ply's cell    out: Y = its index    keeps: A
.proc mark_cell
        pha
        lda     path_plane,x
        lsr     a
        lsr     a
        adc     #>_grid_marks           ; the carry is clear
        sta     probe_marks+1
        ldy     path_index,x
        pla
        sta     (probe_marks),y
        rts
.endproc

;; in: A = the complement of the work    out: carry set if it has been paid for
.proc pay
        sec
        adc     _think_budget
        bcs     paid
        ldy     _think_budget+1
        beq     done
        dec     _think_budget+1
        sec
paid:   sta     _think_budget
done:   rts
.endproc

;; Labels this ply's cell as its rider's, and queues it.
.proc start_rider
        txa
        asl     a
        and     #RIVAL_CELL - OWN_CELL
        ora     #OWN_CELL
        jsr     mark_cell
        lda     path_plane,x
        jmp     voronoi_queue
.endproc

;; This and the next two return their count in A with the carry set, or clear it if the budget ends.
;; in: X = ply
.proc count_territory
empty   = sreg
        lda     #<~TREE_WORK_PER_RACE
        jsr     pay
        bcc     done
        lda     _tree_cap
        eor     #$ff
        sta     empty
        sbc     #1                      ; the carry is set
        sta     _tally + OWN_CELL
        sta     _tally + RIVAL_CELL
        jsr     voronoi_empty
        ldx     ply
        jsr     start_rider
        ldx     ply
        dex
        jsr     start_rider
        ldx     ply
        lda     path_plane-1,x
        jsr     voronoi_race
        stx     value
        jsr     voronoi_clear
        ldx     ply
        lda     #MARK_SOLID
        jsr     mark_cell
        dex
        jsr     mark_cell

        ldy     _tally + OWN_CELL
        cpy     empty
        bne     count
        cpy     _tally + RIVAL_CELL
        beq     count
        lda     #TREE_BEHIND
        beq     forget                  ; always
count:  tya
        sec
        sbc     _tally + RIVAL_CELL
        clc
        adc     #TREE_LEVEL
        clc
        adc     _tree_cap
forget: ldy     #0
        sty     _tally + OWN_CELL
        sty     _tally + RIVAL_CELL
        cpy     value
done:   rts
.endproc

;; in: A = cap, X = the ply of a head
.proc room_of
cap     = sreg
limit   = sreg + 1
left    = regsave                       ; of the limit
        .assert TREE_WORK_PER_FLOODED = 4, error, "room_of shifts by two"
        sta     cap
        stx     value
        lda     #MARKS_LAST_STAMP - 1
        cmp     _marks_stamp
        bcc     done
        lda     #<~(TREE_WORK_PER_FLOOD + TREE_WORK_PER_FLOODED)
        jsr     pay
        bcc     done
        lda     _think_budget+1
        lsr     a
        bne     ample
        lda     _think_budget
        ror     a
        lsr     a
        cmp     cap
        bcc     :+
ample:  lda     cap
:       sta     limit
        tay
        iny
        lda     path_plane,x
        lsr     a
        lsr     a
        sta     left
        lda     path_index,x
        ldx     left
        jsr     flood_from
        sty     left
        ldx     value
        lda     #MARK_SOLID
        jsr     mark_cell
        lda     limit
        sec
        sbc     left
        sta     value
        asl     a
        eor     #$ff
        pha
        jsr     pay
        pla
        jsr     pay
        lda     value
        ldy     left
        bne     done                    ; the room ended first, and the carry is set
        cmp     cap
done:   rts
.endproc

;; in: X = ply
.proc count_rooms
own     = ptr1
lasts   = ptr1 + 1                      ; the thinker may be a move further on
        txa
        and     #$fe
        tax
        lda     _tree_cap
        jsr     room_of
        bcc     done
        sta     own
        cmp     _tree_cap
        beq     level
        lda     ply
        clc
        adc     #1
        and     #$fe
        tax                             ; the ply after the rival's head
        lda     #HEADINGS - 1
        sta     value
border: lda     value
        look_beside
        cmp     _marks_stamp
        beq     level
        dec     value
        bpl     border

        dex
        cpx     ply                     ; the carry is clear if the rival moves next
        ldy     own
        bcs     :+
        iny
:       sty     lasts
        iny
        tya
        jsr     room_of
        bcc     done
        cmp     lasts
        beq     level
        lda     own
        bcs     done                    ; TREE_BEHIND is 0
        asl     a
        cmp     _tree_cap
        bcc     count
        lda     _tree_cap
        bcs     count                   ; always
level:  lda     own
count:  clc
        adc     #TREE_LEVEL
        sec
done:   rts
.endproc

;; out: carry set and A = the node's value, or carry clear if the budget ended    keeps: X
.proc evaluate
        stx     ply
        lda     _tree_counts_rooms
        bne     rooms
        jsr     count_territory
        jmp     counted
rooms:  jsr     count_rooms
counted:
        ldx     ply
        bcc     done
        sta     value
        txa
        lsr     a                       ; the thinker's moves; the carry is set if it moves next
        bcs     own
        adc     value
        eor     #$ff
        sec
done:   rts
own:    clc
        adc     value
        sec
        rts
.endproc

;; out: carry set if it was finished
.proc search_to_horizon
        ldx     #ROOT
open:   cpx     horizon
        bne     :+
        jmp     leaf
:       lda     #<~TREE_WORK_PER_NODE
        jsr     pay
        bcc     abandon
        lda     #WORST
        sta     best,x
        lda     #HEADINGS
        sta     untried,x
next:   ldy     untried,x
        beq     close
        lda     best,x
        sec
        adc     best-1,x
        bcs     close
        dec     untried,x
        tya
        adc     first                   ; the carry is clear
        and     #3
        look_beside
        cmp     #MARK_SOLID
        beq     blocked
        lda     #MARK_SOLID
        sta     (probe_marks),y
        inx
        tya
        sta     path_index,x
        lda     probe_plane
        sta     path_plane,x
        jmp     open

unwind: lda     #0
        jsr     mark_cell
        dex
abandon:
        cpx     #ROOT
        bne     unwind
        clc
finished:
        rts

blocked:
        txa
        lsr     a
        bcs     next                    ; only the rival's move can be a head-on
        tya
        cmp     path_index,x
        bne     next
        lda     probe_plane
        cmp     path_plane,x
        bne     next
        lda     _tree_head_on
        bcs     consider                ; always

close:  cpx     #ROOT
        beq     finished
        txa
        lsr     a
        lda     best,x
        bcc     back
        cmp     #WORST
        bne     back
leaf:   jsr     evaluate
        bcc     abandon
back:   sta     value
        lda     #0
        jsr     mark_cell
        dex
        lda     value
consider:
        eor     #$ff
        cpx     #ROOT
        bne     raise
        pha
        lda     untried + ROOT
        adc     first                   ; plus the carry
        and     #3
        tay
        pla
        sta     found,y
        cpy     first
        bne     raise
        clc
        adc     _tree_head_start
raise:  cmp     best,x
        bcc     :+
        sta     best,x
:       jmp     next
.endproc

;; in: A = the pick
.proc _tree_search
        sta     first
        lda     _rival_seat
        ldx     #ROOT
        jsr     start_path
        lda     _think_seat
        dex
        jsr     start_path
        stx     _tree_rounds
        stx     best
        txa
        ldx     #HEADINGS - 1
:       sta     found,x
        dex
        bpl     :-
        lda     _tree_first_horizon
deepen: sta     horizon
        jsr     search_to_horizon
        bcs     keep
        lda     _tree_rounds
        bne     done
keep:   ldx     #HEADINGS - 1
:       lda     found,x
        sta     _tree_values,x
        dex
        bpl     :-
        bcc     done
        lda     horizon
        lsr     a
        sta     _tree_rounds
        lda     horizon
        adc     #1                      ; a whole round's horizon is odd, and has set the carry
        cmp     #PLIES
        bcc     deepen
done:   rts
.endproc
