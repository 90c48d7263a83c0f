;; Turns the current block into a palette, four patterns and perhaps sprites. See video.h.

        .include "video.inc"

LOGO_COLUMNS    = 30            ; all but the first column of blocks
LOGO_FIRST      = BLOCKS_ACROSS + 1
LOGO_END        = 4 * BLOCKS_ACROSS
LOGO_SPLIT      = 9             ; the first column of blocks that is cyan's

        .zeropage
new_state:      .res 1          ; of the current block, but for its palette
logo_cell:      .res 1

        .segment "VIDEO_DATA"
;; By a set of palettes, a bit each: the lowest one's first slot.
first_slots:    .byte 0, 0, 4, 0, 8, 0, 4, 0, 12, 0, 4, 0, 8, 0, 4, 0
slot_flags:     .byte 0, $04, $08, $10

        .segment "VIDEO_CODE"

;; Counts the block in or out of the users of its slots.
;; in: A = its state
.macro count_users step
        tay
        and     #BLOCK_PALETTE
        asl     a
        asl     a
        tax
        .repeat 3, slot
        tya
        and     #$04 << slot
        beq     :+
        step    _slot_users + 1 + slot,x
:
        .endrepeat
.endmacro

;; out: Y = the palettes that have all the block's hues, a bit each, and Z set if none    keeps: X
.macro find_palettes
        lda     #$ff
        .repeat ::CORNERS, corner
        ldy     block_hues + corner
        and     hue_holders,y
        .endrepeat
        tay
.endmacro

;; in: A = a hue, X = corner    out: A = its pattern    keeps: X
.proc paint_cell
        jsr     find_slot
        bne     in_slot
        cmp     #HUE_SEAT + SEATS
        bcs     stand_in
        jsr     sprites_add_plain
        bcs     stand_in
        lda     new_state
        ora     #BLOCK_SPRITES
        sta     new_state
        lda     #0
        rts

stand_in:
        lda     block_hues,x
        jsr     find_likeness
        bne     in_slot
        ldy     #3              ; which every plan fills
in_slot:
        lda     slot_flags,y
        ora     new_state
        sta     new_state
        tya
        jmp     pattern_of
.endproc

;; Where three hues meet in an arena, a rider's cell is to be a sprite. make_do would find as much,
;; but too slowly for a tick.
;; out: Y = the palettes that suit the other cells; Z set if none does, or this is no such block
.proc suit_all_but_one
        lda     _screen_scene
        cmp     #SCENE_ARENA
        bcc     none
        ldx     #CORNERS - 1
cell:   ldy     block_hues,x
        dey
        cpy     #SEATS
        bcs     next
        lda     block_hues,x
        pha
        lda     #HUE_NONE
        sta     block_hues,x
        jsr     suit_a_pair
        pla
        sta     block_hues,x
        tya
        bne     done
next:   dex
        bpl     cell
none:   ldy     #0
done:   rts
.endproc

;; out: Y = the palettes that suit the block, or 0 if it has fewer than two hues    keeps: X
.proc suit_a_pair
        ldy     #CORNERS - 1
first:  lda     block_hues,y
        bne     second
        dey
        bpl     first
        bmi     single
second: dey
        bmi     single
        cmp     block_hues,y
        beq     second
        pha
        lda     block_hues,y
        cmp     #HUE_NONE + 1   ; the carry outlasts the pull
        pla
        bcc     second
        find_palettes
        rts
single: ldy     #0
        rts
.endproc

.proc paint_block
        lda     block_state
        count_users dec
        bit     block_state
        bvc     choose
        jsr     sprites_clear_block
        .assert BLOCK_SPRITES = $40, error
choose: jsr     block_sprites_choose
        find_palettes
        bne     suited
        jsr     suit_all_but_one
        bne     suited
        jsr     make_do
        jmp     paint
suited: lda     first_slots,y
        sta     first_slot

paint:  ldx     #CORNERS - 1
cell:   lda     block_hues,x
        beq     blank
        jsr     paint_cell
blank:  sta     block_patterns,x
        dex
        bpl     cell

        lda     first_slot
        lsr     a
        lsr     a
        ora     new_state
        ldy     this_block
        sta     block_states,y
        count_users inc
        jsr     send_block
        bit     panel_edge
        bmi     done
        jmp     panel_copy_block
done:   rts
.endproc

.proc _paint_dirty_blocks
next:   jsr     blocks_take_dirty
        bcs     done
        jsr     paint_block
        jmp     next
done:   rts
.endproc

.proc _paint_logo
        jsr     add_logo_patterns
        lda     #0
        sta     logo_cell
        lda     #LOGO_FIRST
        sta     this_block
block:  ldx     logo_cell
        .repeat ::CORNERS, corner
        lda     logo_map + (corner >> 1) * LOGO_COLUMNS + (corner & 1),x
        clc
        adc     #PATTERN_FLAMES + FLAME_TILES
        sta     block_patterns + corner
        .endrepeat
        lda     this_block
        tay
        and     #BLOCKS_ACROSS - 1
        cmp     #LOGO_SPLIT
        lda     #BLOCK_LOGO | 2
        adc     #0
        sta     block_states,y
        jsr     send_block

        inc     logo_cell
        inc     logo_cell
        inc     this_block
        lda     this_block
        and     #BLOCKS_ACROSS - 1
        bne     block
        lda     logo_cell
        clc
        adc     #LOGO_COLUMNS
        sta     logo_cell
        inc     this_block
        lda     this_block
        cmp     #LOGO_END
        bcc     block
        rts
.endproc
