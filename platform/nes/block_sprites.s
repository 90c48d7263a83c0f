;; Chooses what the cells of the current block look like on this machine: which are sprites, and
;; which take the port's own tiles.

        .include "video.inc"

BOX_SEAT        = 1             ; whose walls the screens build boxes of
FLOOR_END       = 13 * BLOCKS_ACROSS

;; The kinds of tile. Below these, a head's is its seat * 4 + its heading.
.enum
        KIND_EXPLOSION = 16
        KIND_OBSTACLE
        KIND_BORDER
        KIND_BOX                ; if it is white
        KIND_DIGIT
        KIND_PLAIN = $80
.endenum

        .zeropage
floors:         .res 1
has_box:        .res 1
rail:           .res 1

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
        .res    TILE_SOLID - TILE_PIP_EMPTY, KIND_PLAIN
        .byte   KIND_DIGIT
        .res    PANEL_TILES, KIND_PLAIN
        .res    TILE_LIT - TILE_PICKUP, KIND_EXPLOSION
        .byte   KIND_PLAIN, KIND_OBSTACLE       ; a warning is blue: to borrow red makes a tick late

;; In an arena, and in a duel.
floor_firsts:   .byte 2 * BLOCKS_ACROSS, BLOCKS_ACROSS

seat_bits:      .byte 0, $01, $02, $04, $08
                .res HUE_FLOOR + 1 - HUE_WHITE, 0

        .segment "VIDEO_CODE"

;; The piece of the frame that belongs at a corner.
;; in: X = corner    out: A = tile, or TILE_DOT within the floor    keeps: X
.proc find_rail
        ldy     _screen_scene
        lda     this_block
        cmp     floor_firsts - SCENE_ARENA,y
        bcc     top
        cmp     #FLOOR_END
        lda     #TILE_DOT
        bcc     across
        lda     #TILE_DOT + 3
        bne     across
top:    lda     #TILE_DOT - 3
across: sta     rail
        jsr     find_column
        beq     left
        cmp     #COLUMNS - 1
        bne     done
        inc     rail
        bne     done
left:   dec     rail
done:   lda     rail
        rts
.endproc

;; Draws a cell now if it is always a sprite. Chooses the tile and hue of scenery and of a box.
;; in: A = its kind, X = corner    keeps: X
.proc choose_cell
        cmp     #KIND_BOX
        beq     box
        bcs     digit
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
        sta     new_state
        lda     #HUE_NONE
        sta     block_hues,x
        rts

digit:  lda     _patterns_glow  ; where white would have to be borrowed, the countdown is of sprites
        bne     done
        jsr     sprites_add_white
        bcc     sprite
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
        bcc     done
        jsr     find_rail
        cmp     #TILE_DOT
        beq     done
        sta     block_tiles,x
done:   rts
.endproc

;; Leaves a hue only in the cells that need a slot. Open floor has a dot in each block.
.proc block_sprites_choose
        lda     #0
        sta     new_state
        sta     has_box
        ldx     #CORNERS - 1
        stx     floors
cell:   ldy     block_tiles,x
        cpy     #TILE_RIDERS
        bcc     text
        lda     kinds - TILE_RIDERS,y
        bmi     next
        jsr     choose_cell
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
done:   lda     has_box
        beq     plain
        lda     _patterns_glow
        beq     clear_round_box
plain:  rts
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

.proc _block_sprites_survey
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
