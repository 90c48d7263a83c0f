;; A fifth colour for the arena, where the riders have all four of the playfield's.
;;
;; Four players and four missiles at their widest make a sheet with a bit for every cell and every
;; two lines. It is the border and the obstacles, and in a row of text it gives a letter its hue.
;;
;; A cell's stripes start on its second line. Nothing has a fourth, so between rows of text
;; there are two bare lines, in which the display's interrupt changes the sheet's colours.

        .include "port.inc"

STRIP_SIZE      = 128           ; the bytes of one player, or of all the missiles
STRIPS          = 5
LEFT_EDGE       = 48            ; of the playfield, in colour clocks
CELL_CLOCKS     = 4
PLAYER_CELLS    = 8
WIDEST          = $ff
PLAYERS_IN_FRONT = $01

        .segment "SHEET"
missiles:       .res STRIP_SIZE
players:        .res 4 * STRIP_SIZE
        .assert missiles & $03ff = $0180, error, "ANTIC expects the missiles elsewhere"

        .segment "DRAWING" : zeropage
strip:          .res 2
stripes:        .res 1

        .segment "TABLES"
;; For each column: its strip's address divided by STRIP_SIZE, and its bit there.
column_strip:
        .repeat 4, quarter
        .repeat PLAYER_CELLS
        .byte   <(players / STRIP_SIZE + quarter)
        .endrepeat
        .byte   <(missiles / STRIP_SIZE), <(missiles / STRIP_SIZE)
        .endrepeat
column_bit:
        .repeat 4, quarter
        .byte   $80, $40, $20, $10, $08, $04, $02, $01, 2 << (2 * quarter), 1 << (2 * quarter)
        .endrepeat

        .segment "BANKED"

.proc sheet_start
        lda     #>missiles & $fc
        sta     PMBASE
        lda     #PLAYERS_IN_FRONT
        sta     GPRIOR
        sta     PRIOR
        ldy     #WIDEST
        sty     SIZEM
        lda     #LEFT_EDGE + COLUMNS * CELL_CLOCKS
        ldx     #3
place:  sec
        sbc     #(QUARTER - PLAYER_CELLS) * CELL_CLOCKS
        sta     HPOSM0,x
        sbc     #PLAYER_CELLS * CELL_CLOCKS
        sta     HPOSP0,x
        pha
        tya
        sta     SIZEP0,x
        pla
        dex
        bpl     place
        rts
.endproc

.proc sheet_clear
        lda     #0
        ldx     #STRIP_SIZE - 1
clear:
        .repeat ::STRIPS, number
        sta     missiles + number * STRIP_SIZE,x
        .endrepeat
        dex
        bpl     clear
        rts
.endproc

;; Sets the sheet under the cell at `column` and `row`, which may be -1.
;; in: A = traits, whose low four bits are the cell's stripes from the top
.proc sheet_set
        and     #TRAIT_SHEET
        ora     #TRAIT_SHEET + 1 ; the last bit to be shifted out
        sta     stripes
        ldx     column
        lda     column_strip,x
        lsr     a
        sta     strip+1
        lda     #0
        ror     a
        sta     strip
        lda     row
        asl     a
        asl     a
        clc
        adc     #(TOP_LINE + 1) / 2
        tay

        lsr     stripes
        bcs     stripe
        lda     (strip),y       ; every pattern has the first stripe
        and     column_bit,x
        beq     done
stripe: lda     (strip),y
        ora     column_bit,x
        bcs     store
        eor     column_bit,x
store:  sta     (strip),y
        iny
        lsr     stripes
        bne     stripe
done:   rts
.endproc
