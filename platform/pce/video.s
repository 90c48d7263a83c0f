;; Forty columns of sixteen-colour tiles, with a palette for each ink.

        .include "hardware.inc"

VBLANK_IRQ      = $08
PICTURE_ON      = $c0           ; the background and the sprites
JOLT_FRAMES     = 13

HORIZON_TOP     = SCREEN_ROWS + 2 - HORIZON_ROWS        ; it runs on into the bottom margin

;; The high byte of a name-table cell.
.define high_of(palette, patterns) ((palette << 4) | >(patterns / ::PATTERN_WORDS))

TEAM_INKS       = 32            ; where ink_high has its second set

        .bss
ink_set:        .res 1          ; 0 or TEAM_INKS
in_arena:       .res 1          ; $ff or 0
jolt:           .res 1          ; frames left

        .rodata
row_low:
        .repeat NAME_ROWS, line
        .byte   <(NAME_TABLE + line * NAME_COLUMNS)
        .endrepeat
row_high:
        .repeat NAME_ROWS, line
        .byte   >(NAME_TABLE + line * NAME_COLUMNS)
        .endrepeat
ink_high:
        .repeat 2, in_teams
        .res    ink_high + in_teams * TEAM_INKS - *
        .repeat MAX_RIDERS, seat
        .byte   high_of {(seat & (3 >> in_teams))}, TILE_PATTERNS
        .endrepeat
        .repeat LOGO_PALETTE - MAX_RIDERS, other
        .byte   high_of {(MAX_RIDERS + other)}, TILE_PATTERNS
        .endrepeat
        .repeat MAX_RIDERS           ; INK_BURNT
        .byte   high_of INK_RED, TILE_PATTERNS
        .endrepeat
        .endrepeat
horizon_row:
        .repeat HORIZON_ROWS, line
        .byte   line * COLUMNS
        .endrepeat

;; By the frames left: entry 0 is the picture at rest. So is the last, whose sprites are written.
jolt_x: .lobytes 0, 0, 1, 0, -1, 0, 1, -2, 2, -2, 3, -3, 4, 0
jolt_y: .lobytes 0, 1, 0, -1, 0, 1, -2, 1, 2, -3, -2, 4, -3, 0

        .code

.proc video_start
        dec     video_dark
        VREG    VDC_CR, ::VBLANK_IRQ
        rts
.endproc

;; Aims the next write at a cell.
;; in: A = column, Y = row    keeps: X, Y
.proc aim
        st0     #VDC_MAWR
        ora     row_low,y
        sta     VDC_DATA_LO
        lda     row_high,y
        sta     VDC_DATA_HI
        st0     #VDC_VWR
        rts
.endproc

;; Writes what a cell shows with nothing drawn on it: black, or its piece of the horizon.
;; in: A = column, Y = row    keeps: X, Y
.proc write_backdrop
        bit     in_arena
        bmi     black
        cpy     #HORIZON_TOP
        bcc     black
        clc
        adc     horizon_row - HORIZON_TOP,y
        sta     VDC_DATA_LO
        st2     #high_of ::HORIZON_PALETTE, ::HORIZON_PATTERNS
        rts
black:  st1     #TILE_FLOOR
        st2     #high_of 0, ::TILE_PATTERNS
        rts
.endproc

;; in: X = queue entry    keeps: X
.proc draw_entry
        lda     queue_x,x
        ldy     queue_y,x
        jsr     aim
        lda     queue_tile,x
        cmp     #TILE_FLOOR
        beq     blank
write:  sta     VDC_DATA_LO
        lda     queue_ink,x
        ora     ink_set
        tay
        lda     ink_high,y
        sta     VDC_DATA_HI
        rts

blank:  lda     queue_ink,x
        and     in_arena
        cmp     #INK_BLUE
        bne     space
        lda     #TILE_GRID
        bra     write
space:  lda     queue_x,x
        bra     write_backdrop
.endproc

.proc draw_in_the_dark
        chips_in
        jsr     draw_entry
        chips_out
        rts
.endproc

;; For the frame interrupt. Video RAM takes writes during the picture too, so a full queue that
;; outlasts the vertical blank does no harm.
.proc video_frame
        jsr     scenery_frame
        st0     #VDC_CR
        lda     video_dark
        and     #PICTURE_ON
        eor     #PICTURE_ON | VBLANK_IRQ
        sta     VDC_DATA_LO
        jsr     place_picture
        ldx     queue_drawn
        bra     test
next:   jsr     draw_entry
        inx
        txa
        and     #QUEUE_SIZE - 1
        tax
test:   cpx     queue_shown
        bne     next
        stx     queue_drawn
        jmp     gliders_frame
.endproc

;; The name table wraps, so the margins above and to the left are its blank far ends.
.proc place_picture
        ldx     jolt
        beq     place
        dec     jolt
place:  st0     #VDC_BXR
        lda     jolt_x,x
        sta     VDC_DATA_LO
        asl     a
        cla
        rol     a               ; the ninth bit is the sign
        sta     VDC_DATA_HI
        st0     #VDC_BYR
        lda     jolt_y,x
        sec
        sbc     #TOP_MARGIN
        sta     VDC_DATA_LO
        st2     #0
        rts
.endproc

;; The row above the screen is blank but for a duel's top border.
;; in: A = scene
.proc draw_top_margin
        tax
        chips_in
        cla
        ldy     #NAME_ROWS - 1
        jsr     aim
        st1     #TILE_FLOOR
        cpx     #SCENE_DUEL
        bne     fill
        st1     #TILE_BORDER
fill:   ldx     #DUEL_COLUMNS
cell:   st2     #high_of ::INK_BLUE, ::TILE_PATTERNS
        dex
        bne     cell
        chips_out
        rts
.endproc

;; in: A = scene
.proc _video_begin
        .assert SCENE_DUEL > SCENE_ARENA, error, "the scenes with an arena must come last"
        pha
        jsr     tile_queue_darken
        stz     in_arena
        pla
        cmp     #SCENE_ARENA
        bcc     clear
        dec     in_arena
clear:  pha
        cmp     #SCENE_ARENA
        cla
        stz     ink_set
        bne     schemed
        ldx     _video_teams
        beq     alone
        ldx     #TEAM_INKS
alone:  stx     ink_set
        lda     _video_scheme
schemed:
        jsr     scenery_begin
        jsr     gliders_hide
        jsr     _video_glide
        pla
        jsr     draw_top_margin
        ldy     #HORIZON_TOP + HORIZON_ROWS - 1
row:    chips_in
        cla
        jsr     aim
        clx
cell:   txa
        jsr     write_backdrop
        inx
        cpx     #COLUMNS
        bne     cell
        chips_out
        dey
        bpl     row
        rts
.endproc

.proc _video_logo
        chips_in
        clx
        ldy     #LOGO_TOP
row:    lda     #(COLUMNS - LOGO_COLUMNS) / 2
        jsr     aim
        phy
        ldy     #LOGO_COLUMNS
cell:   stx     VDC_DATA_LO
        st2     #high_of ::LOGO_PALETTE, ::LOGO_PATTERNS
        inx
        dey
        bne     cell
        ply
        iny
        cpy     #LOGO_TOP + LOGO_ROWS
        bne     row
        chips_out
        rts
.endproc

.proc _video_jolt
        lda     #JOLT_FRAMES
        sta     jolt
        rts
.endproc
