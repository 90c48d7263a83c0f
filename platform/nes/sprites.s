;; Cells drawn as sprites: heads at rest, explosions, and some cells whose block has no slot for them.
;; Sprite palette N is seat N's colour, then flame, then white.

        .include "video.inc"
        .importzp tmp1

;; In a crowded row the PPU shows the first sprites. They are the gliders', and then come the heads.
FIRST_HEAD      = GLIDERS
FIRST_OTHER     = FIRST_HEAD + SEATS
SPRITES_A_ROW   = 8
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
owners:         .res FIRST_FLAME - FIRST_HEAD
sprite_blocks   := owners - FIRST_HEAD
sprites_end:    .res 1          ; none from here on is in use
new:            .tag Sprite

        .bss
vacancy:        .res 1          ; none from FIRST_OTHER to just before this is free

        .segment "VIDEO_CODE"

corner  = tmp1

.proc _sprites_reset
        jsr     gliders_hide
        sta     glide_stage
        ldy     #SPRITES - 1
hide:   jsr     hide_sprite
        dey
        bpl     hide
        lda     #UNUSED
        ldy     #FIRST_FLAME - 1
free:   sta     sprite_blocks,y
        dey
        cpy     #FIRST_HEAD
        bcs     free
        iny
        sty     sprites_end
        lda     #FIRST_OTHER
        sta     vacancy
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
        .repeat .sizeof(Sprite) - 1, byte
        lda     new + 3 - byte
        sta     oam + 3 - byte,x
        .endrepeat
again:  lda     jolt_drop
        pha
        clc
        adc     new + Sprite::top
        sta     oam + Sprite::top,x
        pla
        cmp     jolt_drop       ; the frame interrupt may have come between
        bne     again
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

;; Hides the sprites of the current block.
.proc sprites_clear_block
        ldy     sprites_end
search: lda     this_block
next:   dey
        cpy     #FIRST_HEAD
        bcc     shorten
        cmp     sprite_blocks,y
        bne     next
        lda     #UNUSED
        sta     sprite_blocks,y
        jsr     hide_sprite
        cpy     #FIRST_OTHER
        bcc     search
        cpy     vacancy
        bcs     search
        sty     vacancy
        bcc     search

shorten:
        ldy     sprites_end
        lda     #UNUSED
last:   sty     sprites_end
        dey
        cpy     #FIRST_HEAD
        bcc     done
        cmp     sprite_blocks,y
        beq     last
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

;; in: A = seat * 4 + heading, X = corner    keeps: X
.proc sprites_add_head
        lsr     a
        lsr     a
        sta     new + Sprite::palette
        lda     #SLOT_AS_DRAWN
        jsr     prepare
        ldy     #FIRST_HEAD
        jsr     take_sprite
        ldx     corner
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
        jsr     count_in_row
        cpx     #SPRITES_A_ROW
        bcs     done
        ldy     vacancy
        jsr     take_sprite
        sty     vacancy
done:   ldx     corner
        rts
.endproc

;; Two explosions ask this some 25 times a tick, so it is unrolled, and entered at the last sprite in use.
;; out: X = the sprites in the row of `new`
.proc count_in_row
STEP_SIZE = 6
        ldx     sprites_end
        lda     entry_highs,x
        pha
        lda     entry_lows,x
        pha
        ldx     #0
        lda     new + Sprite::top
        clc
        adc     jolt_drop
        rts

steps:  .repeat ::FIRST_FLAME, step
        cmp     oam + (::FIRST_FLAME - 1 - step) * .sizeof(Sprite) + Sprite::top
        bne     :+
        inx
:
        .endrepeat
last:   rts
        .assert last - steps = ::FIRST_FLAME * STEP_SIZE, error

entry_lows:
        .repeat ::FIRST_FLAME + 1, in_use
        .lobytes last - in_use * STEP_SIZE - 1
        .endrepeat
entry_highs:
        .repeat ::FIRST_FLAME + 1, in_use
        .hibytes last - in_use * STEP_SIZE - 1
        .endrepeat
.endproc
