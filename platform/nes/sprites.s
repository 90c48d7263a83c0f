;; Cells drawn as sprites: heads, explosions, and some cells whose block has no slot for them.
;; Sprite palette N is seat N's colour, then flame, then white.

        .include "video.inc"
        .importzp tmp1, tmp2

;; In a crowded row the PPU shows the first sprites, so the first are kept for heads.
FIRST_OTHER     = SEATS
SPRITES_A_ROW   = 8
HIDDEN          = $f8           ; below the picture, even in a jolt
UNUSED          = $ff
PICTURE_LINES   = 240

;; A duel's right border is a line down the floor's last pixels, from the top border to the bottom one.
LINE_SPRITES    = SCREEN_ROWS
LINE_TOP        = 19
LINE_LEFT       = (DUEL_COLUMNS - 1) * 8 - 1
LINE_PIXELS     = %10000000
BEHIND_TILES    = $20
NO_BLOCK        = UNUSED - 1

        .zeropage
sprite_blocks:  .res FIRST_FLAME
sprites_end:    .res 1          ; none from here on is in use
flame_heads:    .res SEATS      ; the sprite that each seat's flame follows
new:            .tag Sprite

        .segment "VIDEO_DATA"
behind_top:     .byte 8         ; by heading; overlaps behind_left, the same a quarter turn later
behind_left:    .byte 0, <-8, 0, 8

        .segment "VIDEO_CODE"

corner  = tmp1
heading = tmp2

.proc _sprites_reset
        ldy     #SPRITES - 1
hide:   jsr     hide_sprite
        dey
        bpl     hide
        lda     #UNUSED
        ldy     #FIRST_FLAME - 1
free:   sta     sprite_blocks,y
        dey
        bpl     free
        .repeat ::SEATS, seat
        sta     flame_heads + seat
        .endrepeat
        iny
        sty     sprites_end
        rts
.endproc

;; in: Y = sprite    keeps: Y
.proc hide_sprite
        lda     #HIDDEN
        sta     new + Sprite::top
        .assert * = write_sprite, error, "hide_sprite must fall into write_sprite"
.endproc

;; in: Y = sprite, and `new`    keeps: Y
.proc write_sprite
        tya
        asl     a
        asl     a
        tax
        .repeat .sizeof(Sprite), byte
        lda     new + 3 - byte
        sta     oam + 3 - byte,x
        .endrepeat
        sta     resting_tops,y
        rts
.endproc

;; Takes the last sprites before the flames, for as long as the screen lasts.
.proc sprites_add_border
        ldy     #PATTERN_SIZE / 2 - 1
row:    lda     #LINE_PIXELS
        sta     new_pattern,y
        lda     #0
        sta     new_pattern + PATTERN_SIZE / 2,y
        dey
        bpl     row
        lda     #PATTERN_LINE
        sta     new + Sprite::pattern
        jsr     send_pattern
        lda     #BEHIND_TILES | HUE_LINE - HUE_SEAT
        sta     new + Sprite::palette
        lda     #LINE_LEFT
        sta     new + Sprite::left
        ldy     #FIRST_FLAME - LINE_SPRITES
        lda     #LINE_TOP
next:   sta     new + Sprite::top
        jsr     write_sprite
        lda     #NO_BLOCK
        sta     sprite_blocks,y
        lda     new + Sprite::top
        clc
        adc     #8
        iny
        cpy     #FIRST_FLAME
        bne     next
        rts
.endproc

;; Hides the sprites of the current block, and the flames that follow them.
.proc sprites_clear_block
        ldy     sprites_end
search: lda     this_block
next:   dey
        bmi     shorten
        cmp     sprite_blocks,y
        bne     next
        lda     #UNUSED
        sta     sprite_blocks,y
        jsr     hide_sprite
        jsr     hide_flame
        jmp     search

shorten:
        ldy     sprites_end
        lda     #UNUSED
last:   sty     sprites_end
        dey
        bmi     done
        cmp     sprite_blocks,y
        beq     last
done:   rts
.endproc

;; in: Y = a sprite, which may be a head    keeps: Y
.proc hide_flame
        tya
        ldx     #SEATS
next:   dex
        bmi     done
        cmp     flame_heads,x
        bne     next
        pha
        lda     #UNUSED
        sta     flame_heads,x
        txa
        ora     #FIRST_FLAME
        tay
        jsr     hide_sprite
        pla
        tay
done:   rts
.endproc

;; Fills in `new` but for its palette.
;; in: A = slot, X = corner
.proc prepare
        stx     corner
        jsr     pattern_of
        sta     new + Sprite::pattern
        txa
        lsr     a               ; the carry is set for a right corner
        lda     this_block
        rol     a
        asl     a
        asl     a
        asl     a
        sec
        sbc     _ppu_scroll_x
        sta     new + Sprite::left
        lda     this_block
        and     #$f0
        cpx     #2
        bcc     upper
        ora     #8
upper:  clc
        adc     #PICTURE_LINES - 1 ; the PPU shows a sprite one line late
        sec
        sbc     _ppu_scroll_y
        sta     new + Sprite::top
        rts
.endproc

;; in: Y = the first sprite to try    out: carry clear and Y = the sprite, if one was free
.proc take_sprite
        lda     #UNUSED
        dey
next:   iny
        cpy     #FIRST_FLAME
        bcs     done
        cmp     sprite_blocks,y
        bne     next
        lda     this_block
        sta     sprite_blocks,y
        jsr     write_sprite
        cpy     sprites_end
        bcc     done
        sty     sprites_end
        inc     sprites_end
        clc
done:   rts
.endproc

;; A head has a flame in the cell behind it, unless it is a badge in the score bar or the panel.
;; in: A = seat * 4 + heading, X = corner    keeps: X
.proc sprites_add_head
        sta     heading
        lsr     a
        lsr     a
        sta     new + Sprite::palette
        lda     #SLOT_AS_DRAWN
        jsr     prepare
        ldy     #0
        jsr     take_sprite
        bcs     done
        lda     this_block
        cmp     #BLOCKS_ACROSS
        bcc     done
        ldx     corner
        jsr     find_column
        cmp     panel_edge
        bcs     done

        ldx     new + Sprite::palette
        tya
        sta     flame_heads,x
        txa
        ora     #FIRST_FLAME
        tay
        lda     heading
        and     #3
        tax
        asl     a
        adc     #PATTERN_FLAMES
        sta     new + Sprite::pattern
        lda     new + Sprite::top
        adc     behind_top,x
        sta     new + Sprite::top
        lda     new + Sprite::left
        clc
        adc     behind_left,x
        sta     new + Sprite::left
        jsr     write_sprite
done:   ldx     corner
        rts
.endproc

;; An explosion that is not in a rider's ink takes the red of one that has crashed.
;; in: X = corner    keeps: X
.proc sprites_add_explosion
        ldy     block_hues,x
        dey
        cpy     #SEATS
        bcc     found
        ldy     #SEATS - 1
seat:   lda     seat_burnt,y
        bne     found
        dey
        bne     seat
found:  lda     #SLOT_AS_DRAWN
        beq     add_other
.endproc

;; in: X = corner    out: carry set if there was no room    keeps: X
.proc sprites_add_white
        ldy     #0
        lda     #3
        bne     add_other
.endproc

;; in: X = a corner in a seat's hue    out: carry set if there was no room    keeps: X
.proc sprites_add_plain
        ldy     block_hues,x
        dey
        .assert HUE_SEAT = 1, error
        lda     #1
        .assert * = add_other, error, "sprites_add_plain must fall into add_other"
.endproc

;; in: A = slot, X = corner, Y = palette    out: carry set if there was no room    keeps: X
.proc add_other
        sty     new + Sprite::palette
        jsr     prepare
        ldx     #0
        ldy     sprites_end
        lda     new + Sprite::top
tally:  dey
        bmi     tallied
        cmp     resting_tops,y
        bne     tally
        inx
        bne     tally
tallied:
        cpx     #SPRITES_A_ROW
        bcs     done
        ldy     #FIRST_OTHER
        jsr     take_sprite
done:   ldx     corner
        rts
.endproc
