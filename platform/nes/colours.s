;; The colours that the hues have among the console's 64.

        .include "video.inc"

        .bss
colours_stale:  .res 1          ; not 0 once a slot has a new hue, or a seat has burnt

        .segment "VIDEO_DATA"
.define seat_colours ORANGE, CYAN, GREEN, VIOLET
hue_colours:    .byte BLACK, seat_colours, WHITE, GREY, BLUE, SKY, RED, YELLOW
                .byte BLACK, seat_colours, RUST, TEAL
        .assert * - hue_colours = HUES, error

team_colours:   .byte ORANGE, CYAN, ORANGE, CYAN

;; What HUE_BLUE is, by scheme.
scheme_colours: .byte BLUE, $00, $18, TEAL, $04, SKY, $0a, $13
        .assert * - scheme_colours = SCHEMES, error

sprite_hues:                    ; the floor's hue has no colour, and marks the flame's place
        .repeat SEATS, seat
        .byte   HUE_NONE, HUE_SEAT + seat, HUE_FLOOR, HUE_WHITE
        .endrepeat

        .segment "VIDEO_CODE"

;; in: Y = hue    out: A = colour    keeps: X
.proc colour_of
        lda     scenery_colour
        cpy     #HUE_BLUE
        beq     done
        lda     #AMBER
        cpy     #HUE_FLOOR
        beq     done
        bit     panel_edge
        bmi     seat
        cpy     #HUE_AMBER
        beq     done
        lda     #BLUE
        cpy     #HUE_LINE
        beq     done
seat:   cpy     #HUE_SEAT + SEATS
        bcs     plain
        tya
        beq     plain
        lda     seat_burnt - HUE_SEAT,y
        beq     unburnt
        lda     #RED
done:   rts
unburnt:
        lda     _screen_scene
        cmp     #SCENE_ARENA
        bne     plain
        lda     _video_teams
        beq     plain
        lda     team_colours - HUE_SEAT,y
        rts
plain:  lda     hue_colours,y
        rts
.endproc

.proc _colours_update
        lda     colours_stale
        beq     done
        ldx     #SCHEME_BLUE
        lda     _screen_scene
        cmp     #SCENE_ARENA
        bne     scheme
        ldx     _video_scheme
scheme: lda     scheme_colours,x
        sta     scenery_colour
        ldx     #SLOTS - 1
slot:   ldy     _slot_hues,x
        jsr     colour_of
        sta     ppu_colours,x
        ldy     sprite_hues,x
        jsr     colour_of
        sta     ppu_colours + SLOTS,x
        dex
        bpl     slot
        stx     ppu_colours_changed
        inx
        stx     colours_stale
done:   rts
.endproc
