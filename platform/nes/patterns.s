;; The 256 patterns of the CHR RAM. A tile needs a different pattern for each slot of a palette, and
;; they would not all fit, so each is made when a screen first asks for it.

        .include "video.inc"
        .include "sheet.inc"
        .importzp ptr2, ptr3, tmp1, tmp2, tmp3, tmp4

PLANE_SIZE      = PATTERN_SIZE / 2

        .bss
patterns_made:  .res 3 * TILE_FLAMES ; by slot, then by tile; 0 for not yet
patterns_next:  .res 1          ; wraps to 0 when there is no room
_patterns_glow: .res 1

        .segment "VIDEO_DATA"
;; A drawing's first plane is its shape in one colour, and its second is where white may go.
drawings:
        include_common_sheets "nes", PATTERN_SIZE
        include_sheet "nes/own", PATTERN_SIZE, TILE_FLAMES + FLAME_TILES - TILE_RAILS, "the port"
logo:   .incbin "nes/logo.picture"
LOGO_PATTERNS = (* - logo) / PATTERN_SIZE
logo_map:
        .incbin "nes/logo.map"

;; What is as drawn is never a background, so it can share the first slot's list.
second_list = patterns_made + TILE_FLAMES
.define lists patterns_made, patterns_made, second_list, second_list + TILE_FLAMES
lists_low:      .lobytes lists
lists_high:     .hibytes lists
seat_tiles:
        .repeat SEATS, seat
        .byte   TILE_RIDERS + seat * RIDER_TILES
        .endrepeat

        .segment "VIDEO_CODE"

drawing = ptr2
list    = ptr3
slot    = tmp4
left    = tmp1
place   = tmp2
riders  = tmp3

;; Sends the next drawing as the next pattern.
.proc add_drawing
        ldy     #PATTERN_SIZE - 1
copy:   lda     (drawing),y
        sta     new_pattern,y
        dey
        bpl     copy
        lda     drawing
        clc
        adc     #PATTERN_SIZE
        sta     drawing
        bcc     add_pattern
        inc     drawing+1
        .assert * = add_pattern, error, "add_drawing must fall into add_pattern"
.endproc

.proc add_pattern
        lda     patterns_next
        inc     patterns_next
        jmp     send_pattern
.endproc

;; in: A/X = the first drawing, Y = how many
.proc add_drawings
        sta     drawing
        stx     drawing+1
        sty     slot
next:   jsr     add_drawing
        dec     slot
        bne     next
        rts
.endproc

.proc _patterns_reset
        lda     #0
        ldx     #TILE_FLAMES
clear:
        .repeat 3, number
        sta     patterns_made + number * TILE_FLAMES - 1,x
        .endrepeat
        dex
        bne     clear
        lda     #PATTERN_FLAMES
        sta     patterns_next
        lda     #<(drawings + TILE_FLAMES * PATTERN_SIZE)
        ldx     #>(drawings + TILE_FLAMES * PATTERN_SIZE)
        ldy     #FLAME_TILES
        bne     add_drawings
.endproc

;; They follow the flames, so this must come before any other pattern.
.proc add_logo_patterns
        lda     #<logo
        ldx     #>logo
        ldy     #LOGO_PATTERNS
        bne     add_drawings
.endproc

;; Makes the patterns of a run of tiles.
;; in: A = slot, X = the first tile, Y = how many    keeps: A
.proc prepare
        stx     block_tiles
        sty     left
        ldx     #0
next:   jsr     pattern_of
        inc     block_tiles
        lda     slot
        dec     left
        bne     next
        rts
.endproc

.proc _patterns_prepare_lamps
        lda     #3
        sta     place
next:   lda     place
        ldx     #TILE_PANEL
        ldy     #TILE_RIM - TILE_PANEL
        jsr     prepare
        dec     place
        bne     next
        rts
.endproc

.proc _patterns_prepare_riders
        sta     riders
        lda     #SLOTS - 1
        sta     place
seat:   ldy     place
        ldx     _slot_hues,y
        dex
        cpx     riders
        bcs     next
        lda     seat_tiles,x
        pha
        tax
        tya
        and     #3
        ldy     #WALL_SHAPES
        jsr     prepare
        ldx     #TILE_BURNT
        ldy     #TILE_WRECK + 1 - TILE_BURNT
        jsr     prepare
        pla
        clc
        adc     #WALL_SHAPES
        tax
        lda     #SLOT_AS_DRAWN
        ldy     #RIDER_TILES - WALL_SHAPES
        jsr     prepare
next:   dec     place
        bne     seat
        lda     #SLOT_AS_DRAWN
        ldx     #TILE_PIP_FULL  ; Chip's tail light
        ldy     #1
        jsr     prepare
        ldx     #TILE_FLASH
        ldy     #TILE_EMBERS + 1 - TILE_FLASH
        bne     prepare
.endproc

;; Finds or makes a pattern. It is blank if the screen has used all 256.
;; in: A = the slot, 1 to 3 or SLOT_AS_DRAWN; X = a corner of the current block
;; out: A = pattern    keeps: X
.proc pattern_of
        sta     slot
        tay
        lda     lists_low,y
        sta     list
        lda     lists_high,y
        sta     list+1
        ldy     block_tiles,x
        lda     (list),y
        bne     done
        lda     patterns_next
        beq     done
        sta     (list),y
        pha
        txa
        pha
        jsr     make_pattern
        pla
        tax
        pla
done:   rts
.endproc

;; Moves a drawing's shape into the slot, and its highlights into slot 3 or nowhere.
;; in: Y = tile
.proc make_pattern
        lda     #0
        sta     drawing+1
        tya
        .repeat 4
        asl     a
        rol     drawing+1
        .endrepeat
        adc     #<drawings
        sta     drawing
        lda     drawing+1
        adc     #>drawings
        sta     drawing+1
        lda     slot
        bne     recolour
        jmp     add_drawing

recolour:
        ldy     #PATTERN_SIZE - 1
white:  lda     _patterns_glow
        beq     none
        lda     (drawing),y
none:   sta     new_pattern - PLANE_SIZE,y
        sta     new_pattern,y
        dey
        cpy     #PLANE_SIZE
        bcs     white

shape:
        .repeat 2, plane
        lda     slot
        and     #1 << plane
        beq     :+
        lda     (drawing),y
        ora     new_pattern + plane * PLANE_SIZE,y
        sta     new_pattern + plane * PLANE_SIZE,y
:
        .endrepeat
        dey
        bpl     shape
        jmp     add_pattern
.endproc
