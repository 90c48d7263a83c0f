;; The colours of the floor, the border and the obstacles: an arena's scheme, or a winner's.
;;
;; The sprites' palettes always hold the inks as they were drawn, so they are copied from there.

        .include "hardware.inc"

SHADES          = 6             ; entries 1 to 6 of a palette
BORDER_LIGHTS   = $b            ; and the entry after it
CHEER_FRAMES    = 64
CHEER_BEAT      = 8             ; frames

        .bss
scheme:         .res 1
is_stale:       .res 1
cheer:          .res 1          ; frames left
winner:         .res 1

        .rodata
schemes: .include "../../disk/art/pce/schemes.inc"
        .assert * - schemes = (SCHEMES - 1) * 2 * SHADES * 2, error, "a scheme has two inks of six colours"

light_shades:   .byte 3, 4, 5, 6, 6, 5, 4, 3

        .code

;; in: A = scheme
.proc scenery_begin
        sta     scheme
        stz     cheer
        lda     #1
        sta     is_stale
        rts
.endproc

.proc _video_cheer
        sta     winner
        lda     #CHEER_FRAMES
        sta     cheer
        rts
.endproc

;; in: A = 1 to read a sprites' palette or else 0, X = the entry to read, Y = the background's to write
;; keeps: X, Y
.proc copy_colour
        stx     VCE_ADDR_LO
        sta     VCE_ADDR_HI
        phx
        lda     VCE_DATA_LO
        ldx     VCE_DATA_HI
        sty     VCE_ADDR_LO
        stz     VCE_ADDR_HI
        sta     VCE_DATA_LO
        stx     VCE_DATA_HI
        plx
        rts
.endproc

;; in: X = the first entry of the ink as drawn, Y = of the one that takes its shades
.proc copy_shades
next:   inx
        iny
        lda     #1
        jsr     copy_colour
        txa
        and     #PALETTE_SIZE - 1
        cmp     #SHADES
        bne     next
        rts
.endproc

;; in: A = a palette's first entry, X = an offset into `schemes`    out: X = the next
.proc write_shades
        inc     a
        sta     VCE_ADDR_LO
        stz     VCE_ADDR_HI
        ldy     #SHADES
next:
        .repeat 2, byte
        lda     schemes,x
        sta     VCE_DATA_LO + byte
        inx
        .endrepeat
        dey
        bne     next
        rts
.endproc

.proc write_scheme
        stz     is_stale
        ldy     scheme
        beq     as_drawn
        lda     #<(-2 * SHADES * 2)
find:   clc
        adc     #2 * SHADES * 2
        dey
        bne     find
        tax
        lda     #INK_BLUE * PALETTE_SIZE
        jsr     write_shades
        lda     #INK_SKY * PALETTE_SIZE
        bra     write_shades

as_drawn:
        ldx     #INK_BLUE * PALETTE_SIZE
        ldy     #INK_BLUE * PALETTE_SIZE
        jsr     copy_shades
        ldx     #INK_SKY * PALETTE_SIZE
        ldy     #INK_SKY * PALETTE_SIZE
        bra     copy_shades
.endproc

;; The floor and the border throb between the winner's ink and its glow, and keep the ink.
.proc write_cheer
        dec     cheer
        lda     cheer
        and     #CHEER_BEAT
        lsr     a
        .assert CHEER_BEAT / 2 = INK_GLOW, error
        ora     winner
        .repeat 4
        asl     a
        .endrepeat
        tax
        ldy     #INK_BLUE * PALETTE_SIZE
        sty     scheme          ; any but SCHEME_BLUE, for the lights
        bra     copy_shades
.endproc

;; For the frame interrupt, after palettes_frame, whose lights in the border suit only SCHEME_BLUE.
.proc scenery_frame
        lda     is_stale
        beq     fresh
        jsr     write_scheme
fresh:  lda     cheer
        beq     lights
        jsr     write_cheer
lights: lda     scheme
        beq     done
        lda     frame_count
        .repeat 4
        lsr     a
        .endrepeat
        and     #7
        tax
        lda     light_shades,x
        ora     #INK_BLUE * PALETTE_SIZE
        tax
        ldy     #INK_BLUE * PALETTE_SIZE + BORDER_LIGHTS
        cla
        jsr     copy_colour
        iny
        cla
        jmp     copy_colour
done:   rts
.endproc
