;; The short way to the screen for a duel's panel, where dozens of cells change in a tick.
;;
;; The panel has the first palette, which is never lent, so a lamp changes one cell's pattern and no
;; more. That goes into a copy of the panel, and a blank that has time left sends the columns that
;; have changed. So nothing is queued: a lamp cannot wait, nor keep a rider waiting.
;;
;; A television may hide a column at each side, which leaves just room for the floor and the panel. So
;; the panel moves a column to the left, over the right border, and sprites.s draws a line for that.

        .include "hardware.inc"
        .include "video.inc"
        .importzp tmp1, tmp2, tmp3

PANEL_COLUMNS   = COLUMNS - DUEL_COLUMNS
PANEL_LEFT      = DUEL_COLUMNS - 1 ; in the picture
PANEL_ROWS      = SCREEN_ROWS - 1
PANEL_TOP       = 2             ; in the nametable

        .segment "PANEL_BSS"    ; which is another part's except in a duel
panel_patterns: .res PANEL_COLUMNS * PANEL_ROWS ; by rows

        .segment "LOW_BSS"
column_stale:   .res PANEL_COLUMNS
panel_shown:    .res 1          ; 0 once the frame interrupt has found no stale column
panel_edge:     .res 1          ; PANEL_LEFT, or a column that no screen has

        .rodata
row_starts:
        .repeat PANEL_ROWS, row
        .byte   row * PANEL_COLUMNS
        .endrepeat
row_blocks:
        .repeat PANEL_ROWS, row
        .byte   (PANEL_TOP + row) / 2 * BLOCKS_ACROSS
        .endrepeat
column_blocks:
        .repeat PANEL_COLUMNS, column
        .byte   (DUEL_COLUMNS + column) / 2
        .endrepeat
column_lows:
        .repeat PANEL_COLUMNS, column
        .byte   PANEL_TOP * COLUMNS + DUEL_COLUMNS + column
        .endrepeat

        .code

tile    = tmp1
hues    = tmp2                  ; the lamp's hue, in both halves
block   = tmp3

;; Notes the lamp as blocks.s would, in case its block is painted later, and returns.
;; in: Y = block
.macro note_cell corner
        lda     tile
        sta     cell_tiles + corner * BLOCKS,y
        lda     cell_hues + (corner >> 1) * BLOCKS,y
        eor     hues
        and     #$f0 >> ((corner & 1) * 4)
        eor     hues
        sta     cell_hues + (corner >> 1) * BLOCKS,y
        rts
.endmacro

;; in: Y = tile    out: A = its pattern in that slot of the first palette, and Z set if there is none
.macro find_pattern slot, hue
        lda     #(hue) * $11
        sta     hues
        lda     patterns_made + (slot - 1) * TILE_FLAMES,y
.endmacro

;; Above and below the panel nothing moves, since a caption may be wider than the floor.
;; in: A = tile
.proc put_beyond_panel
        cmp     #TILE_BORDER
        bne     put
        lda     #TILE_FLOOR
put:    inc     _pen_x
        jmp     blocks_store
.endproc

;; video_put() from the right border on. It leaves the odd cases to blocks_store.
;; in: A = tile, X = pen_x, which is also its column in the nametable
.proc panel_put
        ldy     _pen_y
        cpy     #PANEL_ROWS
        bcs     put_beyond_panel
        cpx     #PANEL_LEFT
        beq     move_on
        sta     tile
        lda     row_blocks,y
        ora     column_blocks - DUEL_COLUMNS,x
        sta     block
        tay
        lda     block_states,y
        and     #BLOCK_PALETTE | BLOCK_SPRITES | BLOCK_DIRTY
        bne     odd
        ldy     tile
        cpy     #TILE_PANEL
        bcc     odd
        lda     _pen_ink
        cmp     #INK_CYAN
        beq     cyan
        cmp     #INK_BLUE
        beq     blue
        cmp     #INK_WHITE
        bne     odd
        find_pattern 3, HUE_WHITE
        bne     found
odd:    lda     tile
        jsr     blocks_store
move_on:
        inc     _pen_x
        rts
blue:   find_pattern 2, HUE_BLUE
        bne     found
        beq     odd
cyan:   find_pattern 1, HUE_SEAT + INK_CYAN
        beq     odd

found:  pha
        ldy     _pen_y
        txa
        adc     row_starts,y    ; the carry is set
        tay
        pla
        sta     panel_patterns - DUEL_COLUMNS - 1,y
        sta     column_stale - DUEL_COLUMNS,x
        inc     _pen_x

        ldy     block
        lda     _pen_y
        lsr     a
        txa
        bcs     lower
        lsr     a
        bcs     upper_right
        note_cell 0
upper_right:
        note_cell 1
lower:  lsr     a
        bcs     lower_right
        note_cell 2
lower_right:
        note_cell 3
.endproc

;; Sends stale columns, from the top down, while time_left lasts. Only once the queue is empty, for
;; it may hold their patterns.
.proc panel_send
        lda     panel_shown
        beq     none
        dec     time_left
        bpl     begin
none:   rts

begin:  lda     #NMI_ON | STEP_DOWN
        sta     PPU_CONTROL
        ldx     #PANEL_COLUMNS - 1
        ldy     #0
column: lda     column_stale,x
        bne     stale
next:   dex
        bpl     column
        sty     panel_shown
late:   rts

stale:  dec     time_left       ; a column counts as two blocks
        dec     time_left
        bmi     late
        tya
        sta     column_stale,x
        lda     #>NAMETABLE
        sta     PPU_ADDRESS
        lda     column_lows,x
        sta     PPU_ADDRESS
        .repeat ::PANEL_ROWS, row
        lda     panel_patterns + row * PANEL_COLUMNS,x
        sta     PPU_DATA
        .endrepeat
        jmp     next
.endproc

        .segment "VIDEO_CODE"

.proc _panel_reset
        ldx     #PANEL_COLUMNS
        lda     #0
fresh:  sta     column_stale - 1,x
        dex
        bne     fresh
        lda     #$ff
        ldy     _screen_scene
        cpy     #SCENE_DUEL
        bne     done
        txa
        ldx     #PANEL_COLUMNS * PANEL_ROWS
clear:  sta     panel_patterns - 1,x
        dex
        bne     clear
        jsr     sprites_add_border
        lda     #PANEL_LEFT
done:   sta     panel_edge
        rts
.endproc

;; Copies the panel's cells among those of the current block, which has just been painted.
.proc panel_copy_block
        ldx     #CORNERS - 1
cell:   jsr     find_column
        cmp     panel_edge
        bcc     next
        cmp     #PANEL_LEFT + PANEL_COLUMNS
        bcs     next
        sta     tmp1
        lda     this_block
        lsr     a
        lsr     a
        lsr     a
        lsr     a
        cpx     #2              ; the carry is set for a lower corner
        rol     a
        sbc     #PANEL_TOP - 1
        cmp     #PANEL_ROWS
        bcs     next
        tay
        lda     row_starts,y
        adc     tmp1
        tay
        lda     block_patterns,x
        sta     panel_patterns - PANEL_LEFT,y
next:   dex
        bpl     cell
        rts
.endproc
