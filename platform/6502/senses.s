;; The inputs of Champion's network. src/ai/champion/senses.h is the contract, and senses.c the twin.

        .include "probe.inc"
        .import _rider_x, _rider_y, _rider_heading, _arena_width, _arena_height
        .import _rival_distance, _rival_toward, _head_on_rival_flinches, _move_rank
        .import _voronoi_kept, _voronoi_room, _voronoi_tied, _voronoi_ties, _voronoi_unfinished
        .import _voronoi_best_room, _voronoi_best_tied
        .importzp _rival_seat, _move, _move_heading, tmp1, tmp2, tmp4, ptr2, ptr3
        .export _sense, _senses_of_rival, _senses_of_move

;; The headings ahead, near and far, in the order that each group of senses has them.
facing          = ptr2
near            = facing + 1
far             = facing + 2
        .assert ptr3 = far, lderror, "facing needs three bytes in a row"

place           = tmp4

        .segment "AI_CHAMPION_SENSES_BSS"
_sense:                 .res SENSES
rival_ray:              .res HEADINGS
to_border:              .res HEADINGS
rival_share:            .res 1

        .segment "AI_CHAMPION_SENSES_DATA"
corners_at:             .byte $82, $0a, $28, $a0

        .segment "AI_CHAMPION_SENSES_CODE"

.macro sense_difference name, whole, part
        lda     whole
        sec
        sbc     part
        sta     _sense + name
.endmacro

.proc _senses_of_rival
        lda     _rival_seat
        jsr     _probe_rider
        lda     #HEADINGS - 1
        sta     place
ray:    lda     place
        jsr     _probe_ray
        ldx     place
        sta     rival_ray,x
        dec     place
        bpl     ray

        ldx     _think_seat
        lda     _rider_y,x
        sta     to_border + NORTH
        eor     #$ff
        sec
        adc     _arena_height
        adc     #0                      ; the carry is set
        sta     to_border + SOUTH
        lda     _rider_x,x
        sta     to_border + WEST
        eor     #$ff
        sec
        adc     _arena_width
        adc     #0
        sta     to_border + EAST
        lda     _head_on_rival_flinches,x
        sta     _sense + SENSE_RIVAL_FLINCHES

        lda     _voronoi_best_room + RIVAL
        adc     _voronoi_best_tied + RIVAL      ; the carry is clear
        ror     a
        sta     rival_share
        ldx     _rival_seat
        lda     _rival_distance,x
        and     #1
        sta     _sense + SENSE_RIVAL_PARITY
        sense_difference SENSE_RIVAL_TIES_LOST, _voronoi_ties, _voronoi_best_tied + RIVAL
        lda     _voronoi_unfinished
        and     #LABEL_OWN
        sta     _sense + SENSE_UNFINISHED
        rts
.endproc

.proc _senses_of_move
heading = tmp1
turn    = tmp2
;; Decides which of left and right is "near". For a rival in line, its heading decides.
        lda     _move
        sta     turn
        ldx     _rival_seat
        lda     _rider_heading,x
        sec
        sbc     _move_heading
        and     #3
        sta     heading
        ldy     _move_heading
        sty     facing
        iny
        tya
        and     #3
        tax
        ldy     _rival_toward,x
        .assert RIVAL_ABREAST = $80, error, "the side is told by the sign"
        bpl     mirror
        cpy     #RIVAL_ABREAST
        bne     faced
        ldy     heading
        dey
        bne     faced
mirror: lda     #MOVE_RIGHT
        sec
        sbc     turn
        sta     turn
        lda     #HEADINGS
        sbc     heading
        and     #3
        sta     heading
        txa
        eor     #2
faced:  sta     near
        tax
        eor     #2
        sta     far
        lda     turn
        sta     _sense + SENSE_TURN
        lda     heading
        sta     _sense + SENSE_RIVAL_HEADING

;; The rival.
        lda     _rival_toward,x
        eor     #RIVAL_ABREAST
        sta     _sense + SENSE_RIVAL_ASIDE
        ldx     facing
        ldy     _rival_toward,x
        dey
        sty     _sense + SENSE_RIVAL_AHEAD
        bmi     :+
        dey
        tya
        eor     #$ff
        tay
:       tya
        sec
        sbc     _sense + SENSE_RIVAL_ASIDE
        sta     _sense + SENSE_RIVAL_BEARING
        tya
        clc
        adc     _sense + SENSE_RIVAL_ASIDE
        eor     #RIVAL_ABREAST
        sta     _sense + SENSE_RIVAL_DISTANCE
        txa
        eor     #2
        tax
        lda     rival_ray,x
        sta     _sense + SENSE_RIVAL_RAY_BEHIND

;; The corners, far and then near.
ring    = tmp1
corners = tmp2
        jsr     _probe_ring
        sta     ring
        inx
corner: ldy     near,x
        lda     corners_at,y
        and     ring
        sta     corners
        ldy     facing
        and     corners_at,y
        sta     _sense + SENSE_CORNER_AHEAD_NEAR,x
        eor     corners
        sta     _sense + SENSE_CORNER_BEHIND_NEAR,x
        dex
        bpl     corner

;; The lines. The far one has no frontier or border: those land on senses that are set later.
        .assert SENSE_FRONTIER_AHEAD + 2 = SENSE_BORDER_AHEAD, error
        .assert SENSE_BORDER_AHEAD + 2 = SENSE_LEAD, error
        ldx     #far - facing
line:   stx     place
        lda     facing,x
        jsr     _probe_ray
        ldx     place
        sta     _sense + SENSE_RAY_AHEAD,x
        lda     _probe_frontier
        sta     _sense + SENSE_FRONTIER_AHEAD,x
        ldy     facing,x
        lda     to_border,y
        sta     _sense + SENSE_BORDER_AHEAD,x
        lda     rival_ray,y
        sta     _sense + SENSE_RIVAL_RAY_AHEAD,x
        dex
        bpl     line

;; The territory.
        ldx     _move
        lda     _move_rank,x
        sta     _sense + SENSE_RANK
        lda     _voronoi_kept,x
        sta     _sense + SENSE_KEPT
        sense_difference SENSE_ROOM_LEFT_BEHIND, {_voronoi_room,x}, {_voronoi_kept,x}
        sense_difference SENSE_ROOM_LOST, _voronoi_best_room + OWN, {_voronoi_room,x}
        sense_difference SENSE_TIES_LOST, _voronoi_best_tied + OWN, {_voronoi_tied,x}
        lda     _voronoi_tied,x
        sta     _sense + SENSE_TIED
        clc
        adc     _voronoi_room,x
        ror     a
        sec
        sbc     rival_share
        eor     #RIVAL_ABREAST
        bcc     behind
        bmi     lead
        lda     #$ff
        bmi     lead                    ; always
behind: bpl     lead
        lda     #0
lead:   sta     _sense + SENSE_LEAD
        rts
.endproc
