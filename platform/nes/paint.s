;; Turns the block in hand into a palette, four patterns and perhaps sprites. See video.h.

        .include "video.inc"

LOGO_COLUMNS    = 30      ; all but the first column of blocks
LOGO_FIRST      = BLOCKS_ACROSS + 1
LOGO_END        = 4 * BLOCKS_ACROSS
LOGO_SPLIT      = 9             ; the first column of blocks that is cyan's
BOX_SEAT        = 1             ; whose walls the screens build boxes of

;; The kinds of tile. Below these, a head's is its seat * 4 + its heading.
.enum
        KIND_EXPLOSION = 16
        KIND_OBSTACLE
        KIND_BORDER
        KIND_BOX                ; if it is white
        KIND_PLAIN = $80
.endenum

        .zeropage
flags:          .res 1          ; the block's new state, but for its palette
floors:         .res 1
has_box:        .res 1

        .bss
_seats_seen:    .res 1
_obstacles_seen: .res 1

        .segment "VIDEO_DATA"
kinds:
        .repeat SEATS, seat
        .if     seat = BOX_SEAT
        .res    WALL_SHAPES, KIND_BOX
        .else
        .res    WALL_SHAPES, KIND_PLAIN
        .endif
        .byte   seat * 4, seat * 4 + 1, seat * 4 + 2, seat * 4 + 3
        .endrepeat
        .res    TILE_BORDER - TILE_BURNT, KIND_PLAIN
        .byte   KIND_BORDER, KIND_OBSTACLE
        .res    TILE_EMBERS + 1 - TILE_FLASH, KIND_EXPLOSION
        .res    TILES - TILE_EMBERS - 1, KIND_PLAIN
first_slots:    .byte 0, 0, 4, 0, 8, 0, 4, 0, 12, 0, 4, 0, 8, 0, 4, 0 ; of the lowest palette of a set
slot_flags:     .byte 0, $04, $08, $10
seat_bits:      .byte 0, $01, $02, $04, $08
                .res HUE_FLOOR + 1 - HUE_WHITE, 0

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

;; The piece of the frame that belongs at a corner. The first column of blocks has both of its sides.
;; in: X = corner    out: A = tile, or TILE_DOT within the floor    keeps: X
.proc find_rail
        ldy     #TILE_DOT
        lda     this_block
        and     #BLOCKS_ACROSS - 1
        bne     row
        iny
        txa
        lsr     a
        bcc     row
        ldy     #TILE_DOT - 1
row:    tya
        ldy     this_block
        cpy     #FLOOR_FIRST
        bcs     lower
        sbc     #3 - 1
        rts
lower:  cpy     #FLOOR_END
        bcc     done
        adc     #3 - 1
done:   rts
.endproc

;; Draws a cell now if it is always a sprite, and settles its tile and hue if it is scenery or a box.
;; in: A = its kind, X = corner    keeps: X
.proc dress_cell
        cmp     #KIND_BOX
        beq     box
        cmp     #KIND_OBSTACLE
        beq     obstacle
        bcs     border
        cmp     #KIND_EXPLOSION
        beq     explosion
        jsr     sprites_add_head
        jmp     sprite
explosion:
        jsr     sprites_add_explosion
sprite: lda     #BLOCK_SPRITES
        sta     flags
        lda     #HUE_NONE
        sta     block_hues,x
        rts

box:    lda     block_hues,x
        cmp     #HUE_WHITE
        bne     done
        sta     has_box
        lda     block_tiles,x
        adc     #TILE_BOX - TILE_RIDERS - BOX_SEAT * RIDER_TILES - 1 ; the carry is set
        sta     block_tiles,x
        rts

obstacle:
        lda     #HUE_BLUE
        sta     block_hues,x
        rts

border: lda     _screen_scene
        cmp     #SCENE_ARENA
        bne     done
        jsr     find_rail
        cmp     #TILE_DOT
        beq     done
        sta     block_tiles,x
done:   rts
.endproc

;; Leaves a hue only in the cells that need one from the palette. Open floor has a dot in each block.
.proc dress_block
        lda     #0
        sta     flags
        sta     has_box
        ldx     #CORNERS - 1
        stx     floors
cell:   ldy     block_tiles,x
        cpy     #TILE_RIDERS
        bcc     text
        lda     kinds - TILE_RIDERS,y
        bmi     next
        jsr     dress_cell
        jmp     next
text:   lda     block_hues,x
        eor     #HUE_FLOOR
        bne     next
        sta     block_hues,x
        dec     floors
next:   dex
        bpl     cell

        lda     floors
        bpl     done
        lda     #TILE_DOT
        sta     block_tiles
        lda     #HUE_BLUE
        sta     block_hues
done:   rts
.endproc

;; Where most palettes lack white, a box hides the walls that share its blocks. That leaves a black
;; margin round it.
.proc clear_round_box
        ldx     #CORNERS - 1
cell:   lda     block_tiles,x
        cmp     #TILE_RIDERS
        bcc     next
        cmp     #TILE_BOX
        bcs     next
        lda     #HUE_NONE
        sta     block_hues,x
next:   dex
        bpl     cell
        rts
.endproc

;; in: A = a hue, X = corner    out: A = its pattern    keeps: X
.proc paint_cell
        jsr     find_slot
        bne     in_slot
        cmp     #HUE_SEAT + SEATS
        bcs     stand_in
        jsr     sprites_add_plain
        bcs     stand_in
        lda     flags
        ora     #BLOCK_SPRITES
        sta     flags
        lda     #0
        rts

stand_in:
        lda     block_hues,x
        jsr     find_likeness
        bne     in_slot
        ldy     #3              ; which every plan fills
in_slot:
        lda     slot_flags,y
        ora     flags
        sta     flags
        tya
        jmp     pattern_of
.endproc

.proc paint_block
        lda     block_state
        count_users dec
        bit     block_state
        bvc     dress
        jsr     sprites_clear_block
        .assert BLOCK_SPRITES = $40, error
dress:  jsr     dress_block
        lda     has_box
        beq     choose
        lda     _patterns_glow
        bne     choose
        jsr     clear_round_box

choose: lda     #$ff
        .repeat ::CORNERS, corner
        ldy     block_hues + corner
        and     hue_holders,y
        .endrepeat
        tay
        lda     first_slots,y
        sta     first_slot
        tya
        bne     paint
        jsr     make_do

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
        ora     flags
        ldy     this_block
        sta     block_states,y
        count_users inc
        jmp     send_block
.endproc

.proc _paint_dirty_blocks
next:   jsr     blocks_take_dirty
        bcs     done
        jsr     paint_block
        jmp     next
done:   rts
.endproc

.proc _paint_survey
        ldy     #0
        sty     _seats_seen
        sty     _obstacles_seen
block:  jsr     blocks_take
        ldx     #CORNERS - 1
cell:   ldy     block_hues,x
        lda     seat_bits,y
        ora     _seats_seen
        sta     _seats_seen
        lda     block_tiles,x
        cmp     #TILE_OBSTACLE
        beq     obstacle
        cmp     #TILE_BORDER
        bne     next
        jsr     find_rail
        cmp     #TILE_DOT
        bne     next
obstacle:
        lda     #1
        sta     _obstacles_seen
next:   dex
        bpl     cell
        ldy     this_block
        iny
        cpy     #BLOCKS
        bne     block
        rts
.endproc

.proc _paint_logo
        cell = floors           ; in the logo's map
        jsr     add_logo_patterns
        lda     #0
        sta     cell
        lda     #LOGO_FIRST
        sta     this_block
block:  ldx     cell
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

        inc     cell
        inc     cell
        inc     this_block
        lda     this_block
        and     #BLOCKS_ACROSS - 1
        bne     block
        lda     cell
        clc
        adc     #LOGO_COLUMNS
        sta     cell
        inc     this_block
        lda     this_block
        cmp     #LOGO_END
        bcc     block
        rts
.endproc
