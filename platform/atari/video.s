;; Scenes, and the registers that each frame starts with. Their shadows are set too, for still.s.

        .include "port.inc"

DMA_ON          = $2e           ; the list, a normal width, and double-line players and missiles
SHEET_ON        = $03           ; in GRACTL
SHEET_DOWN      = $ff           ; in VDELAY: everything one line lower
HIDE_INVERSE    = $01           ; in CHACTL: a text row shows a blank for any glyph with bit 7 set
JOLT_FRAMES     = 15
STALE           = $80           ; no value of ember_seat

        .zeropage
scene:          .res 1
jolt:           .res 1          ; frames left
sheet_colour:   .res 1
sheet_at_rest:  .res 1
shown_ember:    .res 1          ; the ember_seat that the colours are for, while they are steady
cheer_frames:   .res 1

        .segment "BANKED"

.proc start_video
        jsr     display_start
        jsr     sheet_start
        lda     #HIDE_INVERSE
        sta     CHACT
        sta     CHACTL
        dec     video_dark
        lda     #SCENE_MENU
        bne     set_scene
.endproc

;; in: A = scene
.proc begin_scene
        pha
        jsr     tile_queue_darken
        pla
.endproc

;; in: A = scene
.proc set_scene
        sta     scene
        ldx     #1              ; one frame of it, to set the colours
        stx     jolt
        dex
        ldy     #0
        .assert SCHEME_BLUE = 0, error
        cmp     #SCENE_ARENA
        bne     scheme
        ldx     _video_scheme
        lda     _video_teams
        asl     a
        tay
scheme: lda     scheme_colours,x
        sta     sheet_at_rest
        ldx     #<-2
mate:   lda     mate_colours,y
        sta     rider_colours - <-2,x
        and     #$f0
        sta     ink_hue + INK_GREEN - <-2,x
        iny
        inx
        bne     mate
        jsr     gliders_begin
        jsr     loans_begin
        jsr     sheet_clear
        jsr     text_rows_clear
        ldy     #TILE_FLOOR
        lda     scene
        cmp     #SCENE_DUEL
        bne     clear
        jsr     duel_begin
        ldy     duel_glyph_of + TILE_FLOOR
clear:  tya
        jmp     cells_clear
.endproc

        .segment "FRONT_CODE"

.proc _video_logo
        ldx     #LOGO_ROWS * COLUMNS
copy:   lda     logo_map - 1,x
        clc
        adc     #<((logo_glyphs & $03ff) / 8)
        sta     screen + LOGO_TOP * COLUMNS - 1,x
        dex
        bne     copy
        ldx     #LOGO_TOP + LOGO_ROWS - 1
style:  lda     #STYLE_LOGO
        jsr     display_restyle
        dex
        cpx     #LOGO_TOP
        bcs     style
        rts
.endproc

        .code

.proc _video_jolt
        lda     #JOLT_FRAMES
        sta     jolt
        rts
.endproc

        .segment "BANKED"

.proc video_frame
        lda     jolt
        ora     cheer_frames
        bne     change
        lda     ember_seat
        cmp     shown_ember
        beq     steady
        bne     recolour
change: lda     #STALE
recolour:
        sta     shown_ember
        jsr     shake
        jsr     choose_colours

steady: lda     #DMA_ON
        ldy     #SHEET_ON
        bit     video_dark
        bpl     switch
        lda     #0
        tay
        sty     GRACTL
        ldx     #GRAFM - GRAFP0 ; GTIA would repeat their last line all down the screen
blank:  sta     GRAFP0,x
        dex
        bpl     blank
switch: sta     SDMCTL
        sta     DMACTL
        sty     GRACTL
        jmp     display_rewind
.endproc

;; The sheet can move by one line at most, and the rows must go with it.
.proc shake
        ldy     #DL_BLK3 | DL_DLI
        ldx     #0
        lda     jolt
        beq     place
        dec     jolt
        and     #2
        beq     place
        ldy     #DL_BLK4 | DL_DLI
        ldx     #SHEET_DOWN
place:  sty     top_margin
        stx     VDELAY
        rts
.endproc

;; A crash lights the floor, the sheet and the burnt walls up, and they cool together.
.proc choose_colours
        ldx     #3
        ldy     #3
        lda     scene
        cmp     #SCENE_DUEL
        bne     rider
        ldy     #<(3 + duel_colours - rider_colours)
rider:  lda     rider_colours,y
        sta     COLOR0,x
        dey
        dex
        bpl     rider
        lda     jolt
        lsr     a
        tay
        lda     floor_glow,y
        ldx     scene
        cpx     #SCENE_ARENA
        bcs     floor           ; or SCENE_DUEL
        lda     menu_backdrop
floor:  sta     COLOR4
        sta     COLBK
        lda     sheet_at_rest
        clc
        adc     sheet_glow,y
        sta     sheet_colour
        lda     ember_seat
        bmi     rows
        eor     #SEAT_TO_REGISTER
        tax
        lda     ember_colours,y
        sta     COLOR0,x

rows:   jsr     cheer_frame
        lda     COLOR1
        sta     style_fore + STYLE_TILES
        lda     COLOR2
        sta     style_back + STYLE_TILES
        lda     COLOR0
        sta     COLPF0
        lda     COLOR3
        sta     COLPF3
        rts
.endproc
