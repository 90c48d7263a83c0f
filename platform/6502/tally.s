;; Turns a sweep's cells by label into its counts by way. src/ai/search/tally.h is the contract, and tally.c
;; the twin.

        .include "probe.inc"
        .import _sweep_unfinished
        .importzp tmp1, tmp2, tmp3, tmp4, ptr2
        .export _tally, _tally_count
        .export _sweep_kept, _sweep_room, _sweep_tied, _sweep_best_room, _sweep_best_tied, _sweep_ties

OWN             = 0
RIVAL           = 1
SIDES           = 2
MASKS           = LABEL_OWN + 1

        .bss
_tally:                 .res LABELS

;; The tally again, by a side's own three bits of the label: RIVAL's follow OWN's.
first:                  .res SIDES * MASKS
tied:                   .res SIDES * MASKS

_sweep_kept:            .res WAYS
_sweep_room:            .res WAYS
_sweep_tied:            .res WAYS
_sweep_best_room:       .res SIDES
_sweep_best_tied:       .res SIDES
_sweep_ties:            .res 1
COUNTS_SIZE = * - first

        .segment "AI_DATA"
way_label:      .byte   1, 2, 4
side_group:     .byte   0, MASKS

        .segment "AI_CODE"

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
        ldx     #OWN            ; last, so that the counts by way are its own
        jmp     count_side

found:  ldx     #0              ; a side's mask of 0 is never read, so it may take what it likes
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

;; Sums the group's counts whose mask has any of these ways, stopping at 255.
;; in: A = ways, X = the group's offset    out: A = the sum    keeps: X
.proc total
ways    = tmp1
sum     = tmp4
        sta     ways
        lda     #0
        sta     sum
        txa
        ora     #MASKS - 1
        tay
mask:   lda     first,y
        beq     next
        tya
        and     ways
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

;; Sums the four counts from group,x whose mask has this way, stopping at 255.
.macro count_way group, way, result
        .local  full, done
        lda     group + (1 << way),x
        clc
        .repeat ::MASKS, mask
    .if (mask & (1 << way)) && (mask <> 1 << way)
        adc     group + mask,x
        bcs     full
    .endif
        .endrepeat
        bcc     done            ; always
full:   lda     #$ff
done:   sta     result + way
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
joined  = tmp3                  ; the ways whose cells join: three ways make only one such group
shared  = ptr2                  ; their room
        stx     side
        lda     side_group,x
        tax
        .repeat ::WAYS, way
        count_way first, way, _sweep_kept
        count_way tied, way, _sweep_tied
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
        ldy     #WAYS - 1
next:   lda     way_label,y
        and     joined
        cmp     #1
        lda     _sweep_kept,y
        bcc     :+
        lda     shared
:       sta     _sweep_room,y
        keep_best _sweep_best_room
        lda     _sweep_tied,y
        keep_best _sweep_best_tied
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
        sta     _sweep_ties
        lda     joined
spread: bit     _sweep_unfinished
        beq     done
        ora     _sweep_unfinished
        sta     _sweep_unfinished
done:   rts
.endproc
