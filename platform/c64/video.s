;; High-resolution characters on black: one colour a cell.

        .include "hardware.inc"
        .include "seam.inc"

COLUMNS         = PORT_COLUMNS
LOGO_COLUMNS    = 36
LOGO_SPLIT      = 19            ; the first of the logo's columns that is cyan's

DISPLAY_ON      = $10
COLUMNS_40      = $08
SCROLL_Y_REST   = 3
JOLT_FRAMES     = 10

;; A duel's top border is a row of wide sprites above the picture.
WALL_SPRITES    = 5
ALL_OF_THE_WALL = (1 << WALL_SPRITES) - 1
SPRITE_WIDTH    = 48
SPRITE_LEFT     = 24            ; of the picture
SPRITE_TOP      = 50

        .zeropage
row:            .res 2          ; the interrupt's, but for a dark screen, when its queue is empty

        .bss
jolt:           .res 1          ; frames left
wall_sprites:   .res 1          ; those that this scene shows

        .segment "PORT_DATA"
ink_colour:     .byte ORANGE, CYAN, GREEN, PURPLE
                .byte YELLOW, WHITE, LIGHT_GREEN, WHITE
                .byte WHITE, GREY, BLUE, LIGHT_BLUE, RED, YELLOW
                .byte RED, RED, RED, RED
row_low:
        .repeat SCREEN_ROWS, line
        .byte   <(SCREEN + line * COLUMNS)
        .endrepeat
row_high:
        .repeat SCREEN_ROWS, line
        .byte   >(SCREEN + line * COLUMNS)
        .endrepeat

;; By the frames left: entries 0 and 1 are the picture at rest.
jolt_x:         .byte 0, 0, 1, 0, 1, 0, 2, 0, 3, 1, 4
jolt_y:         .byte SCROLL_Y_REST, 3, 3, 4, 2, 4, 2, 5, 1, 5, 1

wall_x:
        .repeat WALL_SPRITES, sprite
        .word   SPRITE_LEFT + .min(sprite * SPRITE_WIDTH, DUEL_COLUMNS * 8 - SPRITE_WIDTH)
        .endrepeat

;; For each row of the logo, the colour of its left part and of its right.
logo_colours:   .byte WHITE, WHITE, YELLOW, CYAN, PINK, LIGHT_BLUE, ORANGE, BLUE, ORANGE, CYAN

        .segment "STARTUP"

.proc video_start
        lda     #ROWS_25 | SCROLL_Y_REST
        sta     VIC_CONTROL_Y
        lda     #BLACK
        sta     VIC_BORDER
        sta     VIC_BACKGROUND
        sta     VIC_SPRITES_ON
        sta     VIC_SPRITES_X_HIGH
        sta     VIC_SPRITES_TALL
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

        lda     #ALL_OF_THE_WALL
        sta     VIC_SPRITES_WIDE
        ldx     #WALL_SPRITES
sprite: lda     #BLUE
        sta     VIC_SPRITE_COLOUR - 1,x
        lda     #WALL_SHAPE
        sta     SPRITE_SHAPES - 1,x
        dex
        bne     sprite
        jmp     place_wall
.endproc

        .code

;; in: X = entry of jolt_x and jolt_y    keeps: X
.proc place_wall
        ldy     #2 * (WALL_SPRITES - 1)
        clc
sprite: lda     wall_x,y
        adc     jolt_x,x
        sta     VIC_SPRITE_X,y
        lda     jolt_y,x
        adc     #SPRITE_TOP - WALL_HEIGHT - SCROLL_Y_REST
        sta     VIC_SPRITE_Y,y
        dey
        dey
        bpl     sprite
        rts
.endproc

;; Draws a queue entry.
;; in: X = entry    keeps: X
.macro draw_entry
        ldy     queue_y,x
        lda     row_low,y
        sta     row
        lda     row_high,y
        sta     row+1
        ldy     queue_x,x
        lda     queue_tile,x
        sta     (row),y
        lda     row+1
        eor     #>(SCREEN ^ COLOUR_RAM)
        sta     row+1
        ldy     queue_ink,x
        lda     ink_colour,y
        ldy     queue_x,x
        sta     (row),y
.endmacro

.proc draw_in_the_dark
        io_in
        draw_entry
        io_out
        rts
.endproc

;; Runs while the beam is below the picture. An NTSC beam is back after some fifty tiles, which is
;; more than a tick of a round draws.
.proc video_frame
        ldx     jolt
        beq     place
        dec     jolt
        jsr     place_wall
place:  lda     jolt_x,x
        ora     #COLUMNS_40
        sta     VIC_CONTROL_X
        lda     video_dark
        and     #DISPLAY_ON
        eor     #DISPLAY_ON | ROWS_25
        ora     jolt_y,x
        sta     VIC_CONTROL_Y
        lda     video_dark
        eor     #$ff
        and     wall_sprites
        sta     VIC_SPRITES_ON

        ldx     queue_drawn
        cpx     queue_shown
        beq     done
next:   draw_entry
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
        pla
        ldx     #0
        cmp     #SCENE_DUEL
        bne     chosen
        ldx     #ALL_OF_THE_WALL
chosen: stx     wall_sprites
        ldx     #SCREEN_ROWS * COLUMNS / 4
        lda     #TILE_FLOOR
clear:
        .repeat 4, quarter
        sta     SCREEN - 1 + quarter * SCREEN_ROWS * COLUMNS / 4,x
        .endrepeat
        dex
        bne     clear
        rts
.endproc

.proc _video_logo
        corner = LOGO_TOP * COLUMNS + (COLUMNS - LOGO_COLUMNS) / 2
        io_in
        ldy     #LOGO_COLUMNS - 1
column: cpy     #LOGO_SPLIT
        lda     #0
        rol     a
        tax
        .repeat ::LOGO_ROWS, line
        lda     logo_map + line * LOGO_COLUMNS,y
        adc     #LOGO_FIRST_TILE
        sta     SCREEN + corner + line * COLUMNS,y
        lda     logo_colours + line * 2,x
        sta     COLOUR_RAM + corner + line * COLUMNS,y
        .endrepeat
        dey
        bpl     column
        io_out
        rts
.endproc

.proc _video_jolt
        lda     #JOLT_FRAMES
        sta     jolt
        rts
.endproc
