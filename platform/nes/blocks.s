;; The screen's cells, and video_put(). video.h is the contract.
;;
;; A cell's place in the nametable is one column to the right of its place on the screen, and the
;; last column wraps round to the first. An arena also goes two rows down, clear of its score bar.
;; The 30x22 floor, or a duel's 24x24, then fills whole blocks, and shares no palette with its border.

        .include "video.inc"
        .importzp ptr1, tmp1, tmp2, tmp3

LIST_SIZE       = 32

        .segment "VIDEO_BSS"
cell_tiles:     .res CORNERS * BLOCKS
block_states:   .res BLOCKS
sentinel:       .res 1          ; a dirty state that ends every search
dirty_list:     .res LIST_SIZE  ; saves searching for the few blocks of a tick

        .zeropage
_pen_x:         .res 1
_pen_y:         .res 1
_pen_ink:       .res 1

        .bss
cell_hues:      .res 2 * BLOCKS ; the top pair, then the bottom; the right cell has the high half
_screen_scene:  .res 1
_video_scheme:  .res 1
_video_teams:   .res 1
seat_burnt:     .res SEATS
burnt_hue:      .res 1          ; the first to turn red serves all, which frees the others' slots
listed:         .res 1          ; LIST_SIZE if there may be more
taken:          .res 1          ; how far the list or the search has got

        .zeropage
this_block:     .res 1          ; the current block
block_state:    .res 1
block_tiles:    .res CORNERS    ; by rows
block_hues:     .res CORNERS
block_patterns: .res CORNERS

        .rodata
ink_hues:       .byte HUE_SEAT, HUE_SEAT + 1, HUE_SEAT + 2, HUE_SEAT + 3
                .byte HUE_SEAT, HUE_SEAT + 1, HUE_SEAT + 2, HUE_SEAT + 3
                .byte HUE_WHITE, HUE_GREY, HUE_BLUE, HUE_SKY, HUE_RED, HUE_YELLOW
                .byte HUE_SEAT, HUE_SEAT + 1, HUE_SEAT + 2, HUE_SEAT + 3

;; A duel has no colour to spare for plain text. Its amber is the third seat's hue, and so can be a
;; sprite.
INK_AMBER       = HUE_AMBER - HUE_SEAT
duel_inks:      .byte 0, 1, 2, 3, INK_GLOW, INK_GLOW + 1, INK_GLOW + 2, INK_GLOW + 3
                .byte INK_WHITE, INK_CYAN, INK_BLUE, INK_CYAN, INK_RED, INK_AMBER
                .byte INK_BURNT, INK_BURNT + 1, INK_BURNT + 2, INK_BURNT + 3

lower_tiles = cell_tiles + 2 * BLOCKS
.define corner_tiles cell_tiles, cell_tiles + BLOCKS, lower_tiles, lower_tiles + BLOCKS
.define corner_hues cell_hues, cell_hues, cell_hues + BLOCKS, cell_hues + BLOCKS
tiles_low:      .lobytes corner_tiles
tiles_high:     .hibytes corner_tiles
hues_low:       .lobytes corner_hues
hues_high:      .hibytes corner_hues
hue_halves:     .byte $0f, $f0, $0f, $f0
not_to_be_listed: .byte BLOCK_DIRTY | BLOCK_LOGO
both_halves:
        .repeat 16, hue
        .byte   hue * $11
        .endrepeat

        .code

tile = tmp1
hues = tmp2                     ; the cell's hue, in both halves

;; in: A = tile    out: A = hue
.proc find_hue
        ldy     _pen_ink
        cmp     #TILE_FLOOR
        beq     blank
        ldx     _screen_scene
        cpx     #SCENE_DUEL
        bne     inked
        ldx     duel_inks,y
        stx     hues
        ldy     hues
inked:  tax
        cpy     #INK_BURNT
        lda     ink_hues,y
        bcs     burnt
        cpy     #SEATS
        bcs     done
        cpx     #TILE_RIDERS    ; a crashed rider's name keeps its colour, but in the score bar
        bcs     done
        ldx     seat_burnt,y
        beq     done
        ldx     _pen_y
        beq     done
        adc     #HUE_NAME - HUE_SEAT
done:   rts

blank:  lda     #HUE_NONE
        cpy     #INK_BLUE
        bne     done
        lda     #HUE_FLOOR
        rts

burnt:  ldx     seat_burnt - INK_BURNT,y
        bne     shared
        sta     seat_burnt - INK_BURNT,y
        sta     colours_stale
        ldx     burnt_hue
        bne     shared
        sta     burnt_hue
shared: lda     burnt_hue
        rts
.endproc

;; out: Y = block, X = corner
.macro find_cell
        .local  lower, placed
        ldy     _pen_y
        lda     _screen_scene
        cmp     #SCENE_ARENA
        bcc     placed
        bne     lower
        tya
        beq     placed
lower:  iny
placed: iny
        tya
        and     #1
        tax
        tya
        and     #<~1
        asl     a
        asl     a
        asl     a
        sta     tmp3
        lda     _pen_x
        and     #COLUMNS - 1
        lsr     a
        ora     tmp3
        tay
        txa
        rol     a
        tax
.endmacro

;; in: A = tile
.proc _video_put
        ldx     _pen_x
        cpx     panel_edge
        bcc     plain
        jmp     panel_put
plain:  inc     _pen_x          ; which is the shift to the right
        .assert * = blocks_store, error, "_video_put must fall into blocks_store"
.endproc

;; in: A = tile, pen_x = its column in the nametable
.proc blocks_store
        sta     tile
        jsr     find_hue
        tay
        lda     both_halves,y
        sta     hues
        find_cell
        tya                     ; only an arena's screen uses the blocks that join the two edges
        and     #BLOCKS_ACROSS - 1
        bne     store
        lda     _screen_scene
        cmp     #SCENE_ARENA
        bcc     done

store:  lda     tiles_low,x
        sta     ptr1
        lda     tiles_high,x
        sta     ptr1+1
        lda     (ptr1),y
        eor     tile
        sta     tmp3            ; not zero if the tile differs
        lda     tile
        sta     (ptr1),y

        lda     hues_low,x
        sta     ptr1
        lda     hues_high,x
        sta     ptr1+1
        lda     (ptr1),y
        eor     hues
        and     hue_halves,x
        tax                     ; not zero if the hue differs
        eor     (ptr1),y
        sta     (ptr1),y

        txa
        ora     tmp3
        beq     done
        lda     block_states,y
        bit     not_to_be_listed
        bne     done
        ora     #BLOCK_DIRTY
        sta     block_states,y
        ldx     listed
        cpx     #LIST_SIZE
        beq     done
        inc     listed
        tya
        sta     dirty_list,x
done:   rts
.endproc

        .segment "VIDEO_CODE"

.proc _blocks_clear
        ldx     #BLOCKS
next:   lda     #TILE_FLOOR
        .repeat ::CORNERS, corner
        sta     cell_tiles + corner * BLOCKS - 1,x
        .endrepeat
        lda     #0
        sta     cell_hues - 1,x
        sta     cell_hues + BLOCKS - 1,x
        sta     block_states - 1,x
        dex
        bne     next
        .repeat ::SEATS, seat
        sta     seat_burnt + seat
        .endrepeat
        sta     burnt_hue
        sta     listed
        sta     taken
        lda     #BLOCK_DIRTY
        sta     sentinel
        rts
.endproc

;; For when blocks have been made dirty without being listed.
;; keeps: X
.proc blocks_search_all
        lda     #LIST_SIZE
        sta     listed
        lda     #0
        sta     taken
        rts
.endproc

;; Selects the next dirty block, which the caller must make clean.
;; out: carry set if there is none
.proc blocks_take_dirty
        ldx     listed
        cpx     #LIST_SIZE
        beq     search
        ldx     taken
        cpx     listed
        beq     none
        inc     taken
        ldy     dirty_list,x
        bcc     blocks_take

search: ldy     taken
        dey
clean:  iny
        lda     block_states,y
        bpl     clean
        sty     taken
        cpy     #BLOCKS
        bne     blocks_take
none:   lda     #0
        sta     listed
        sta     taken
        rts
.endproc

;; in: X = a corner of the current block    out: A = its column on the screen, Z if 0    keeps: X, Y
.proc find_column
        txa
        lsr     a
        lda     this_block
        rol     a
        sec
        sbc     #1
        and     #COLUMNS - 1
        rts
.endproc

;; in: Y = block    out: carry clear
.proc blocks_take
        lda     block_states,y
        sty     this_block
        sta     block_state
        .repeat ::CORNERS, corner
        lda     cell_tiles + corner * BLOCKS,y
        sta     block_tiles + corner
        .endrepeat
        .repeat 2, row
        lda     cell_hues + row * BLOCKS,y
        and     #$0f
        sta     block_hues + row * 2
        lda     cell_hues + row * BLOCKS,y
        lsr     a
        lsr     a
        lsr     a
        lsr     a
        sta     block_hues + row * 2 + 1
        .endrepeat
        clc
        rts
.endproc
