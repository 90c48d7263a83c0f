;; src/gliders.h, and the light that each head casts on the floor: sixteen sprites.
;;
;; The video chip fetches its sprites as a blank begins, so each frame's are written a frame before:
;; by video_glide() for a glide's first, and by the frame interrupt for the rest.

        .include "hardware.inc"

SPRITE_LEFT     = 32            ; of the picture
SPRITE_TOP      = 64 + TOP_MARGIN
LIGHT_MARGIN    = (32 - 8) / 2  ; round a cell, in a large sprite

;; A sprite's last word: its palette, and these.
IN_FRONT        = $80
LARGE           = $11           ; in the high byte: 32 by 32

        .zeropage
left:           .res 2          ; the sprite that is being written
top:            .res 2
shape:          .res 1          ; from SPRITE_PATTERNS, in squares of 16 by 16
short:          .res 1

        .code

;; Adds A, whose sign is in the flags, to a word.
.macro add_signed word
        .local  positive, added
        bpl     positive
        dec     word+1
positive:
        clc
        adc     word
        sta     word
        bcc     added
        inc     word+1
added:
.endmacro

;; Sets a word to eight times A, plus a margin.
.macro from_cells word, margin
        clc
        adc     #(margin) / 8
        stz     word+1
        .repeat 3
        asl     a
        rol     word+1
        .endrepeat
        ora     #(margin) & 7
        sta     word
.endmacro

;; Finds where a sprite's corner is in the next frame, if it is A pixels short of a glider's cell.
;; in: X = glider, A = pixels, Y = how far the sprite reaches beyond the cell    keeps: X
.proc locate
        sta     short
        lda     _glider_x,x
        from_cells left, ::SPRITE_LEFT
        lda     _glider_y,x
        from_cells top, ::SPRITE_TOP
        phy
        ldy     jolt
        cla
        sec
        sbc     jolt_x,y        ; the picture moves against its scroll
        add_signed left
        cla
        sec
        sbc     jolt_y,y
        add_signed top
        pla
        eor     #$ff
        inc     a
        tay
        add_signed left
        tya
        add_signed top

        lda     short
        ldy     _glider_heading,x
        beq     along
        cpy     #WEST
        beq     across
        eor     #$ff
        inc     a
        cpy     #SOUTH
        beq     along
across: ora     #0
        add_signed left
        rts
along:  ora     #0
        add_signed top
        rts
.endproc

;; in: A and Y = the sprite's last word    keeps: X
.proc write_sprite
        pha
        .repeat 2, byte
        lda     top + byte
        sta     VDC_DATA_LO + byte
        .endrepeat
        .repeat 2, byte
        lda     left + byte
        sta     VDC_DATA_LO + byte
        .endrepeat
        lda     shape
        asl     a
        sta     VDC_DATA_LO
        st2     #>(::SPRITE_PATTERNS >> 5)
        pla
        sta     VDC_DATA_LO
        sty     VDC_DATA_HI
        rts
.endproc

;; keeps: X
.proc write_no_sprite
        stz     left
        stz     left+1
        stz     top
        lda     #2              ; below the picture
        sta     top+1
        stz     shape
        cla
        cly
        bra     write_sprite
.endproc

;; Four marks on the floor round the cell that a head is bound for, which is where it will turn.
;; in: X = seat    keeps: X
.proc write_marks
        lda     _glider_glide,x
        beq     write_no_sprite
        cmp     #GLIDE_CONTACT
        beq     write_no_sprite
        lda     #MARKS_SHAPE
        sta     shape
        cla
        .assert * = write_large, error, "write_marks must fall into write_large"
.endproc

;; A large sprite. It is behind the tiles, but for the flash that begins a crash.
;; in: X = seat, A = pixels short of its cell    keeps: X
.proc write_large
        ldy     #LIGHT_MARGIN
        jsr     locate
        txa
        ora     #INK_GLOW
        ldy     _glider_tile,x
        cpy     #TILE_FLASH
        bne     behind
        ora     #IN_FRONT
behind: ldy     #LARGE
        bra     write_sprite
.endproc

;; A head's pool of light, or a crash's shock wave, which has two pictures for each of a burst's.
;; in: X = seat    keeps: X
.proc write_light
        ldy     _glider_glide,x
        beq     write_no_sprite
        lda     #HEADLIGHT_SHAPE
        cpy     #GLIDE_CONTACT
        bne     shaped
        lda     #3
        cmp     glide_short + GLIDE_STEP ; the carry is set in the glide's second half
        lda     _glider_tile,x
        rol     a
        asl     a
        asl     a
        clc
        adc     #<(SHOCK_SHAPES - TILE_FLASH * 8)
shaped: sta     shape
        lda     glide_short,y
        bra     write_large
.endproc

;; in: X = glider    keeps: X
.proc write_glider
        ldy     _glider_glide,x
        beq     write_no_sprite
        lda     glide_short,y
        cly
        jsr     locate
        lda     _glider_tile,x
        sec
        sbc     #TILE_RIDERS - TILE_SHAPES
        sta     shape
        txa
        eor     #INK_GLOW       ; a first glider is white-hot, and a second is in its wall's ink
        .assert INK_GLOW = GLIDER_SEATS, error
        ora     #IN_FRONT
        cly
        jmp     write_sprite
.endproc

;; Writes the next frame's sprites. For the frame interrupt too.
.proc gliders_frame
        lda     glide_frames
        beq     done
        jsr     gliders_advance
        write_video_at ::SPRITE_TABLE
        ldx     #GLIDER_SEATS - 1
marks:  jsr     write_marks
        dex
        bpl     marks
glider: inx
        jsr     write_glider
        cpx     #GLIDERS - 1
        bne     glider
        ldx     #GLIDER_SEATS - 1
light:  jsr     write_light
        dex
        bpl     light
done:   rts
.endproc

.proc _video_glide
        tax
        chips_in
        txa
        jsr     gliders_start
        jsr     gliders_frame
        chips_out
        rts
.endproc
