;; A pool of light on the floor around each rider's head: a sprite behind the tiles.

        .include "hardware.inc"

LIGHT_SIZE      = 32
SIZE_32_BY_32   = $1100
SPRITE_LEFT     = 32 - (LIGHT_SIZE - 8) / 2             ; where a headlight on cell (0, 0) would be
SPRITE_TOP      = 64 - (LIGHT_SIZE - 8) / 2 + TOP_MARGIN
OFF             = SCREEN_ROWS + 8       ; a row below the picture

        .bss
light_x:        .res MAX_RIDERS
light_y:        .res MAX_RIDERS
light_ink:      .res MAX_RIDERS
floor_top:      .res 1          ; a head outside these is only a badge
floor_right:    .res 1

        .code

;; Puts every headlight out.
;; in: A = scene
.proc headlights_begin
        ldx     #COLUMNS
        ldy     #1              ; below the score bar
        cmp     #SCENE_DUEL
        bne     bound
        ldx     #DUEL_COLUMNS
        cly
bound:  stx     floor_right
        sty     floor_top
        lda     #OFF
        .repeat ::MAX_RIDERS, seat
        sta     light_y + seat
        .endrepeat
        rts
.endproc

;; A head takes its rider's headlight with it, and any other tile puts out the headlight that it covers.
;; in: X = a queue entry that is being drawn    keeps: X
.proc headlights_follow
        ldy     #MAX_RIDERS - 1
cover:  lda     light_x,y
        cmp     queue_x,x
        bne     elsewhere
        lda     light_y,y
        cmp     queue_y,x
        bne     elsewhere
        lda     #OFF
        sta     light_y,y
elsewhere:
        dey
        bpl     cover

        lda     queue_y,x
        cmp     floor_top
        bcc     done
        lda     queue_x,x
        cmp     floor_right
        bcs     done
        lda     queue_tile,x
        sec
        sbc     #TILE_RIDERS
        cmp     #MAX_RIDERS * RIDER_TILES
        bcs     done
        sec
seat:   iny
        sbc     #RIDER_TILES
        bcs     seat
        cmp     #<(WALL_SHAPES - RIDER_TILES)
        bcc     done
        lda     queue_x,x
        sta     light_x,y
        lda     queue_y,x
        sta     light_y,y
        lda     queue_ink,x
        sta     light_ink,y
done:   rts
.endproc

;; Writes eight times A, plus a margin, as the next word of video RAM.
;; keeps: X
.macro write_position margin
        clc
        adc     #margin / 8
        asl     a
        asl     a
        asl     a
        ora     #margin & 7
        sta     VDC_DATA_LO
        cla
        rol     a
        sta     VDC_DATA_HI
.endmacro

;; For the frame interrupt.
.proc headlights_frame
        write_video_at ::SPRITE_TABLE
        ldx     #MAX_RIDERS - 1
next:   lda     light_y,x
        write_position ::SPRITE_TOP
        lda     light_x,x
        write_position ::SPRITE_LEFT
        st1     #<(::HEADLIGHT_SPRITE >> 5)
        st2     #>(::HEADLIGHT_SPRITE >> 5)
        lda     light_ink,x
        sta     VDC_DATA_LO
        st2     #>::SIZE_32_BY_32
        dex
        bpl     next
        rts
.endproc
