;; Copies a part from the cartridge to the window. The picture and the music go on meanwhile.

        .include "port.inc"
        .include "cartridge/cartridge.inc"
        .import __MENUS_LAST__, __RIDING_LAST__, __BRAINS_LAST__, __MUSIC_DATA_RUN__, __MUSIC_DATA_SIZE__
        .importzp ptr1, ptr2, tmp1

from            = ptr1
to              = ptr2
pages_left      = tmp1

LARGEST_PART    = .max(__MENUS_LAST__, .max(__RIDING_LAST__, __BRAINS_LAST__)) - WINDOW
        .export window_end := WINDOW + (LARGEST_PART + $ff) / $100 * $100       ; whole pages are copied

        .assert __MUSIC_DATA_RUN__ + __MUSIC_DATA_SIZE__ <= BANK, lderror, "the cartridge would hide the music"

        .segment "HANDOVER"
handover:       .byte 1         ; the drive, where a disk of the game's may keep the records

        .code

;; in: A = part    out: A = 1
.proc _part_reach
        pha
        lda     scene
        cmp     #SCENE_MENU
        beq     copy
        cmp     #SCENE_ARENA
        beq     copy
        jsr     tile_queue_darken       ; the logo's and the panel's glyphs are in the window
copy:   pla
        asl     a
        adc     #FIRST_PART_BANK
        tax
        lda     #<WINDOW
        sta     to
        lda     #>WINDOW
        sta     to+1
        inc     COLDST
        sta     SELECT_BANK,x
        lda     PART_PAGES
        sta     pages_left
        ldy     #0
        sty     from

bank:   lda     #>BANK
        sta     from+1
byte:   .repeat 4
        lda     (from),y
        sta     (to),y
        iny
        .endrepeat
        bne     byte
        dec     pages_left
        beq     done
        inc     to+1
        inc     from+1
        lda     from+1
        cmp     #>BOOT_PAGE
        bne     byte
        sta     SELECT_BANK+1,x
        beq     bank

done:   sta     CARTRIDGE_OFF
        dec     COLDST
        lda     #1
        ldx     #0
        rts
.endproc
