;; Where the other riders are. src/ai/search/rivals.h is the contract, and rivals.c the twin.

        .include "grid.inc"
        .include "probe.inc"
        .include "entry.inc"
        .import _rider_x, _rider_y, _rider_alive, _rider_side
        .importzp tmp1, tmp2, tmp3, tmp4
        .export _rival_distance, _rival_count, _rival_toward, _rivals_distance_to
        .exportzp _rival_seat
        entry   _rivals_find

east            = tmp1          ; of the cursor, modulo 256
south           = tmp2

        .zeropage
_rival_seat:            .res 1

        .segment "AI_SEARCH_RIVALS_BSS"
_rival_distance:        .res MAX_RIDERS
_rival_count:           .res 1
_rival_toward:          .res HEADINGS

        .segment "AI_SEARCH_RIVALS_CODE"

.macro negate
        eor     #$ff
        clc
        adc     #1
.endmacro

;; in: A = seat    out: A = the distance, X = 0, Y = the seat
.proc _rivals_distance_to
across  = tmp3
        tay
        lda     _rider_x,y
        sec
        sbc     _grid_x
        sta     east
        bpl     :+
        negate
:       sta     across
        lda     _rider_y,y
        sec
        sbc     _grid_y
        sta     south
        bpl     :+
        negate
:       ldx     #0
        clc
        adc     across
        rts
.endproc

.proc _rivals_find
nearest = tmp4
        ldy     _think_seat
        lda     _rider_x,y
        sta     _grid_x
        lda     _rider_y,y
        sta     _grid_y
        ldy     #RIVAL_NOWHERE
        sty     nearest
        iny
        sty     _rival_count
        sty     _rival_seat
seat:   lda     #RIVAL_NOWHERE
        sta     _rival_distance,y
        lda     _rider_alive,y
        beq     next
        tya
        jsr     _rivals_distance_to
        beq     next
        sta     _rival_distance,y
        inc     _rival_count
        cmp     nearest
        bcs     next
        ldx     _think_seat
        lda     _rider_side,x
        cmp     _rider_side,y
        beq     next
        lda     _rival_distance,y
        sta     nearest
        sty     _rival_seat
next:   iny
        cpy     #MAX_RIDERS
        bne     seat

        lda     _rival_seat
        jsr     _rivals_distance_to
        lda     east
        ldx     #EAST
        jsr     toward
        lda     south
        ldx     #SOUTH
toward: eor     #RIVAL_ABREAST
        sta     _rival_toward,x
        pha
        txa
        eor     #2
        tax
        pla
        negate
        sta     _rival_toward,x
        rts
.endproc
