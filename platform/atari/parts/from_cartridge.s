;; Switches the port's bank in for a call, and copies a part from the cartridge to the window. The
;; picture and the music go on meanwhile.

        .include "port.inc"
        .include "cartridge/cartridge.inc"
        .import __MENUS_LAST__, __RIDING_LAST__, __BRAINS_LAST__
        .import __GATES_RUN__, __GATES_SIZE__
        .importzp ptr1, ptr2, tmp1

from            = ptr1
to              = ptr2
pages_left      = tmp1

LARGEST_PART    = .max(__MENUS_LAST__, .max(__RIDING_LAST__, __BRAINS_LAST__)) - WINDOW
        .export window_end := WINDOW + (LARGEST_PART + $ff) / $100 * $100       ; whole pages are copied

        .assert __GATES_RUN__ + __GATES_SIZE__ <= BANK, lderror, "the cartridge would hide the port"

        .segment "HANDOVER"
handover:       .byte 1         ; the drive, where a disk of the game's may keep the records

        .bss
selected:       .res 1          ; the bank, exclusive-ored with NO_BANK, so that RESET leaves none

        .segment "GATES"

;; An entry takes A and X, and returns nothing. The frame interrupt's may come within any other.
.macro gate name, body
name:   tay
    .if .xmatch(name, video_start)
        sta     SELECT_BANK     ; after RESET, MAME ignores a choice of the bank that was chosen last
    .endif
        lda     selected
        pha
        lda     #PORT_BANK ^ NO_BANK
        sta     selected
        sta     SELECT_BANK + PORT_BANK
        tya
        jsr     body
        jmp     switch_back
.endmacro
        each_banked_entry gate

switch_back:
        pla

;; in: A = a bank, as `selected` has it    keeps: Y
.proc select
        sta     selected
        eor     #NO_BANK
        tax
        sta     SELECT_BANK,x
.endproc

os_in:                          ; it is never out
os_out: rts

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
        adc     #FIRST_PART_BANK ^ NO_BANK
        inc     COLDST
        jsr     select
        lda     #<WINDOW
        sta     to
        lda     #>WINDOW
        sta     to+1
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
        ldx     selected
        inx
        txa
        jsr     select
        jmp     bank

done:   lda     #0
        jsr     select
        dec     COLDST
        lda     #1
        ldx     #0
        rts
.endproc
