;; High-resolution characters on black: one colour a cell.

        .include "hardware.inc"
        .include "seam.inc"
        .importzp tmp1

COLUMNS         = PORT_COLUMNS
QUARTER         = SCREEN_ROWS * COLUMNS / 4
LOGO_COLUMNS    = 36
LOGO_LEFT       = (COLUMNS - LOGO_COLUMNS) / 2
LOGO_SPLIT      = 19            ; the first of the logo's columns that is cyan's

DISPLAY_ON      = $10
COLUMNS_40      = $08
SCROLL_Y_REST   = 3

;; A duel's top border is a row of wide sprites above the picture. Its two riders leave them free.
WALL_SPRITES    = 5
FIRST_WALL      = 8 - WALL_SPRITES
ALL_OF_THE_WALL = <($ff << FIRST_WALL)
SPRITE_WIDTH    = 48

FLOOR_GLYPH     = CHARSET + TILE_FLOOR * 8
        .assert TILE_FLOOR & $0f = BLACK, error, "colour RAM must take TILE_FLOOR for black"

        .zeropage
tile_row:       .res 2          ; the interrupt's, but for a dark screen, when its queue is empty
colour_row:     .res 2

        .bss
jolt:           .res 1          ; frames left
picture_drop:   .res 1          ; lines
wall_sprites:   .res 1          ; those that this scene shows
sprites_shown:  .res 1          ; the gliders'

        .data
;; The chip's orange is a brown, so that rider has its light red, and what is burnt is ash.
ink_colour:     .byte PINK, CYAN, GREEN, PURPLE
                .byte YELLOW, WHITE, LIGHT_GREEN, LIGHT_BLUE
                .byte WHITE, GREY, BLUE, LIGHT_BLUE, RED, YELLOW
                .byte GREY, GREY, GREY, GREY
floor_colour:   .byte BLUE
obstacle_colour: .byte LIGHT_BLUE

;; For each row of the logo, the colour of its left part and of its right.
logo_colours:   .byte WHITE, WHITE, YELLOW, CYAN, PINK, LIGHT_BLUE, ORANGE, BLUE, PINK, CYAN

        .rodata
;; By scheme.
floor_colours:  .byte BLUE, BLUE, BROWN, BLUE, BROWN, BLUE, BROWN, DARK_GREY
border_colours: .byte BLUE, DARK_GREY, ORANGE, LIGHT_BLUE, RED, LIGHT_GREY, BROWN, BLUE
obstacle_colours:
                .byte LIGHT_BLUE, LIGHT_GREY, ORANGE, BLUE, RED, LIGHT_BLUE, LIGHT_GREY, ORANGE

;; An arena's floor, of which the other scenes show nothing.
grid_glyph:     .byte 0, %00000001, 0, %00000001, 0, %00000001, 0, %01010101

row_low:
        .repeat SCREEN_ROWS, line
        .byte   <(SCREEN + line * COLUMNS)
        .endrepeat
row_high:
        .repeat SCREEN_ROWS, line
        .byte   >(SCREEN + line * COLUMNS)
        .endrepeat

;; By the frames left: it ends at rest for two frames, in the first of which sprites follow.
jolt_drops:     .lobytes 0, 0, 0, 1, 0, -1, 2, -2, 3, -2, 4

wall_x:
        .repeat WALL_SPRITES, sprite
        .byte   SPRITE_LEFT + .min(sprite * SPRITE_WIDTH, DUEL_COLUMNS * 8 - SPRITE_WIDTH)
        .endrepeat

        .segment "STARTUP"

.proc video_start
        lda     #ROWS_25 | SCROLL_Y_REST
        sta     VIC_CONTROL_Y
        lda     #COLUMNS_40
        sta     VIC_CONTROL_X
        lda     #BLACK
        sta     VIC_BORDER
        sta     VIC_BACKGROUND
        sta     VIC_SPRITES_ON
        sta     VIC_SPRITES_BEHIND
        sta     VIC_SPRITES_MULTI
        lda     CIA2_DDRA
        ora     #$03
        sta     CIA2_DDRA
        lda     CIA2_PRA        ; the first bank, and the serial bus let go
        and     #$07
        ora     #$03
        sta     CIA2_PRA
        lda     #(SCREEN >> 6) | (CHARSET >> 10)
        sta     VIC_MEMORY
        lda     #>SCREEN
        sta     SCREEN_PAGE
        dec     video_dark
        rts
.endproc

        .code

.proc place_wall
        ldx     #WALL_SPRITES - 1
        ldy     #2 * (WALL_SPRITES - 1)
sprite: lda     wall_x,x
        sta     VIC_SPRITE_X + 2 * FIRST_WALL,y
        lda     picture_drop
        clc
        adc     #SPRITE_TOP - WALL_HEIGHT
        sta     VIC_SPRITE_Y + 2 * FIRST_WALL,y
        lda     #BLUE
        sta     VIC_SPRITE_COLOUR + FIRST_WALL,x
        lda     #WALL_SHAPE
        sta     SPRITE_SHAPES + FIRST_WALL,x
        dey
        dey
        dex
        bpl     sprite
        rts
.endproc

;; Draws a queue entry.
;; in: X = entry    keeps: X
.proc draw_entry
        ldy     queue_y,x
        find_row
        ldy     queue_x,x
        lda     queue_tile,x
        sta     (tile_row),y
        ldy     queue_ink,x
        cmp     #TILE_OBSTACLE
        bne     blank
        ldy     #obstacle_colour - ink_colour
blank:  cmp     #TILE_FLOOR
        bne     inked
        cpy     #INK_BLUE       ; a space shares the floor's glyph, so it is black
        bne     colour
        ldy     #floor_colour - ink_colour
inked:  lda     ink_colour,y
colour: ldy     queue_x,x
        sta     (colour_row),y
        rts
.endproc

.proc draw_in_the_dark
        io_in
        jsr     draw_entry
        io_out
        rts
.endproc

;; Runs while the beam is below the picture. An NTSC beam is back after some fifty tiles, which is
;; more than a tick of a round draws.
.proc video_frame
        ldx     jolt
        beq     steady
        dec     jolt
        lda     jolt_drops,x
        sta     picture_drop
        lda     wall_sprites
        beq     steady
        jsr     place_wall
steady: lda     video_dark
        and     #DISPLAY_ON
        eor     #DISPLAY_ON | ROWS_25 | SCROLL_Y_REST
        clc
        adc     picture_drop
        sta     VIC_CONTROL_Y
        jsr     sprites_frame
        lda     wall_sprites
        ora     sprites_shown
        bit     video_dark
        bpl     lit
        lda     #0
lit:    sta     VIC_SPRITES_ON

        ldx     queue_drawn
        cpx     queue_shown
        beq     done
next:   jsr     draw_entry
        inx
        txa
        and     #QUEUE_SIZE - 1
        tax
        cpx     queue_shown
        bne     next
        stx     queue_drawn
done:   rts
.endproc

.proc _video_begin
        pha
        jsr     tile_queue_darken
        jsr     sprites_begin
        io_in
        ldx     #0
        stx     VIC_SPRITES_X_HIGH
        stx     VIC_SPRITES_TALL
        pla
        pha
        cmp     #SCENE_DUEL
        bne     walled
        jsr     place_wall
        ldx     #ALL_OF_THE_WALL
walled: stx     wall_sprites
        stx     VIC_SPRITES_WIDE
        pla
        cmp     #SCENE_ARENA    ; the carry says from here on whether there is an arena
        ldx     #7
line:   lda     #0
        bcc     drawn
        lda     grid_glyph,x
drawn:  sta     FLOOR_GLYPH,x
        dex
        bpl     line
        ldx     #GREEN
        ldy     #PURPLE
        bcc     mates
        lda     _video_teams
        beq     mates
        ldx     ink_colour + INK_ORANGE
        ldy     ink_colour + INK_CYAN
mates:  stx     ink_colour + INK_GREEN
        sty     ink_colour + INK_VIOLET
        ldy     #SCHEME_BLUE
        bcc     chosen
        ldy     _video_scheme
chosen: lda     floor_colours,y
        sta     floor_colour
        lda     border_colours,y
        sta     ink_colour + INK_BLUE
        lda     obstacle_colours,y
        sta     obstacle_colour

        ldx     #QUARTER
        lda     #TILE_FLOOR
clear:
        .repeat 4, part
        sta     SCREEN - 1 + part * QUARTER,x
        sta     COLOUR_RAM - 1 + part * QUARTER,x
        .endrepeat
        dex
        bne     clear
        io_out
        rts
.endproc

.proc _video_jolt
        lda     #JOLT_FRAMES
        sta     jolt
        rts
.endproc

;; Only the title needs this, so it goes wherever the list puts the title.
        .segment "FRONT_TITLE_CODE"

;; Its glyphs follow the tiles, and its colours the inks'.
.proc _video_logo
        jsr     define_logo
        lda     #LOGO_TOP
        sta     _pen_y
        ldx     #0
row:    lda     #LOGO_LEFT
        sta     _pen_x
cell:   stx     tmp1
        cmp     #LOGO_LEFT + LOGO_SPLIT
        lda     _pen_y
        rol     a
        adc     #logo_colours - ink_colour - 2 * LOGO_TOP
        sta     _pen_ink
        lda     logo_map,x
        adc     #LOGO_FIRST_TILE
        jsr     _video_put
        ldx     tmp1
        inx
        lda     _pen_x
        cmp     #LOGO_LEFT + LOGO_COLUMNS
        bne     cell
        inc     _pen_y
        cpx     #LOGO_ROWS * LOGO_COLUMNS
        bne     row
        rts
.endproc
