;; Finds slots for a block that no palette suits as it stands. The plans are in video.c.

        .include "video.inc"

;; What it costs to show a hue in a palette that lacks it.
COST_LOAD       = 2
COST_BORROW     = 3
COST_SPRITE     = 16            ; a rider's hue can be a sprite
COST_LIKENESS   = 20
COST_WRONG      = 40

        .zeropage
first_slot:     .res 1          ; of the current palette: its number * 4
hue:            .res 1
cost:           .res 1
least_cost:     .res 1
best_first_slot: .res 1
loads:          .res 4          ; the hues to load into the current palette, by slot

        .bss
_slot_hues:     .res SLOTS
_slot_owners:   .res SLOTS
_slot_users:    .res SLOTS
any_lent:       .res 1
hue_holders:    .res HUES       ; the palettes that have a hue, a bit each

        .segment "VIDEO_DATA"
palette_bits:
        .repeat SLOTS, slot
        .byte   1 << (slot / 4)
        .endrepeat

;; What may stand in for each hue. Every chain ends in blue, which an arena always has.
likeness:       .byte HUE_NONE
                .res  SEATS, HUE_WHITE
                .byte HUE_SKY, HUE_SKY, HUE_NONE, HUE_BLUE ; white, grey, blue, sky
                .res  HUES - HUE_RED, HUE_WHITE

        .segment "VIDEO_CODE"

.proc _slots_index
        lda     #0
        ldx     #HUES - 1
clear:  sta     hue_holders,x
        dex
        bne     clear
        ldx     #SLOTS - 1
slot:   ldy     _slot_hues,x
        lda     hue_holders,y
        ora     palette_bits,x
        sta     hue_holders,y
        dex
        bpl     slot
        stx     colours_stale
        rts                     ; every palette has a backdrop, so all of them hold HUE_NONE
.endproc

.proc _slots_recall
        lda     any_lent
        beq     done
        ldy     #0              ; the slots given back
        sty     any_lent
        ldx     #SLOTS - 1
slot:   lda     _slot_owners,x
        beq     next
        cmp     _slot_hues,x
        beq     next
        lda     _slot_users,x
        beq     idle
        sta     any_lent
        bne     next
idle:   lda     _slot_owners,x
        sta     _slot_hues,x
        iny
next:   dex
        bne     slot
        tya
        bne     _slots_index
done:   rts
.endproc

;; in: A = hue    out: Y = its slot of the current palette, 1 to 3; or Z set    keeps: A, X
.proc find_slot
        ldy     first_slot
        .repeat 3, slot
        cmp     _slot_hues + 1 + slot,y
        bne     :+
        ldy     #1 + slot
        rts
:
        .endrepeat
        ldy     #0
        rts
.endproc

;; in: A = hue    out: Y = the slot of the nearest thing to it, or Z set    keeps: X
.proc find_likeness
        tay
        lda     likeness,y
        beq     done
        jsr     find_slot
        beq     find_likeness
done:   rts
.endproc

;; in: A = hue    out: Z set if the current block has it    keeps: A, X, Y
.proc is_wanted
        cmp     #HUE_NONE
        beq     never
        .repeat ::CORNERS - 1, corner
        cmp     block_hues + corner
        beq     done
        .endrepeat
        cmp     block_hues + CORNERS - 1
done:   rts
never:  cmp     #$ff
        rts
.endproc

;; A hue takes its own slots from anyone. In an arena, the idle ones are left for the words.
;; in: Y = slot of the sixteen    out: A = the cost of loading `hue` there, or Z set    keeps: X, Y
.proc price_slot
        lda     _slot_hues,y
        jsr     is_wanted
        beq     refuse
        lda     _slot_owners,y
        cmp     hue
        beq     borrow
        jsr     is_wanted
        beq     refuse
        lda     _slot_users,y
        bne     refuse
        lda     _screen_scene
        cmp     #SCENE_ARENA
        bcc     idle
        lda     hue
        cmp     #HUE_SEAT + SEATS
        bcc     refuse
        lda     _ppu_lit
        bne     idle
        lda     _slot_owners,y  ; words that an arena starts with may stay for the round, and
        bne     refuse          ; taking a slot back from them would make a tick late
idle:   lda     _slot_owners,y
        bne     borrow
        lda     #COST_LOAD
        rts
borrow: lda     #COST_BORROW
        rts
refuse: lda     #0
        rts
.endproc

;; in: A = a hue that the current palette lacks    out: A = its cost, and perhaps a load
.proc price_hue
        sta     hue
        ldx     #3
slot:   lda     loads,x
        bne     next
        txa
        ora     first_slot
        tay
        jsr     price_slot
        beq     next
        ldy     hue
        sty     loads,x
        rts
next:   dex
        bne     slot

        lda     hue
        cmp     #HUE_SEAT + SEATS
        bcc     sprite
        jsr     find_likeness
        beq     wrong
        lda     #COST_LIKENESS
        rts
sprite: lda     #COST_SPRITE
        rts
wrong:  lda     #COST_WRONG
        rts
.endproc

;; Each cell pays for its hue, so that as few as can be go without.
;; out: `cost` and `loads` for the current palette
.proc price_palette
        lda     #HUE_NONE
        sta     cost
        .repeat 3, slot
        sta     loads + 1 + slot
        .endrepeat
        ldx     #CORNERS - 1
cell:   lda     block_hues,x
        beq     next
        .repeat 3, slot
        cmp     loads + 1 + slot
        beq     next
        .endrepeat
        jsr     find_slot
        bne     next
        stx     loads           ; the backdrop's entry is spare
        jsr     price_hue
        clc
        adc     cost
        sta     cost
        ldx     loads
next:   dex
        bpl     cell
        rts
.endproc

;; Makes the blocks that show a slot of the current palette dirty.
;; in: X = slot, 1 to 3    keeps: X
.proc evict
        mask = hue
        user = cost
        lda     slot_flags,x
        ora     #BLOCK_PALETTE
        sta     mask
        lda     first_slot
        lsr     a
        lsr     a
        ora     slot_flags,x
        sta     user
        ldy     #BLOCKS
block:  lda     block_states - 1,y
        and     mask
        cmp     user
        bne     next
        lda     block_states - 1,y
        ora     #BLOCK_DIRTY
        sta     block_states - 1,y
next:   dey
        bne     block
        jmp     blocks_search_all
.endproc

;; Selects the palette that comes closest to the current block, and loads what it can into it.
.proc make_do
        lda     #$ff
        sta     least_cost
        lda     #0
try:    sta     first_slot
        jsr     price_palette
        lda     cost
        cmp     least_cost
        bcs     next
        sta     least_cost
        lda     first_slot
        sta     best_first_slot
next:   lda     first_slot
        clc
        adc     #4
        cmp     #SLOTS
        bne     try

        lda     best_first_slot
        sta     first_slot
        jsr     price_palette
        ldx     #3
load:   lda     loads,x
        beq     skip
        txa
        ora     first_slot
        tay
        lda     loads,x
        sta     _slot_hues,y
        sta     any_lent
        lda     _slot_users,y
        beq     index
        jsr     evict
index:  stx     loads
        jsr     _slots_index
        ldx     loads
skip:   dex
        bne     load
        rts
.endproc
