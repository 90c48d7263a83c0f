;; Switches the port's bank in for a call, and copies a part from the cartridge to the window. The
;; picture and the music go on meanwhile.

        .include "port.inc"
        .include "cartridge/cartridge.inc"
        .import __MENUS_LAST__, __LEAVES_LAST__, __BRAINS_LAST__
        .import __ARCADE_LAST__, __ROOMS_LAST__, __RIDING_LAST__, __GATES_RUN__, __GATES_SIZE__
        .importzp ptr1, ptr2, tmp1, tmp2

from            = ptr1
to              = ptr2
pages_left      = tmp1
part            = tmp2

MENUS           = 0

;; The window has a low range and a high one, and a part covers either or both.
.define whole_steps(end) WINDOW + (end - WINDOW + COPY_STEP - 1) / COPY_STEP * COPY_STEP
MENUS_END       = .max(__MENUS_LAST__, __LEAVES_LAST__)
        .export high_range := whole_steps {.max(__ARCADE_LAST__, __ROOMS_LAST__)}
        .export window_end := whole_steps {.max(MENUS_END, .max(__RIDING_LAST__, __BRAINS_LAST__))}
        .export part_directory

        .assert __GATES_RUN__ + __GATES_SIZE__ <= BANK, lderror, "the cartridge would hide the port"

        .segment "HANDOVER"
handover:       .byte 1         ; the drive, where a disk of the game's may keep the records

        .rodata
;; By part. cartridge/pack fills these in.
part_directory:
first_bank:     .res MOST_PARTS
first_page:     .res MOST_PARTS
first_byte:     .res MOST_PARTS ; of that page
pages:          .res MOST_PARTS
to_low:         .res MOST_PARTS ; where that page's byte 0 would go
to_high:        .res MOST_PARTS
covers:         .res MOST_PARTS ; bit 7: the low range; 6: the high one; 0: it is the brains'

        .bss
low_holder:     .res 1          ; one more than the part that was last copied there, or 0
high_holder:    .res 1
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

;; Copies it unless it is still whole.
;; in: A = part    out: A = 1
.proc _part_reach
        tay
        iny
        tax
        lda     covers,x
        bpl     high
        cpy     low_holder
        bne     copy
high:   asl     a
        bpl     reached
        cpy     high_holder
        bne     copy
reached:
        lda     #1
        ldx     #0
        rts

copy:   stx     part
        lda     covers,x
        asl     a
        bpl     low
        sty     high_holder
low:    bcc     in_place
        ldx     low_holder
        sty     low_holder
        beq     in_place
        lda     scene
        cpx     #MENUS + 1
        bne     panel
        cmp     #SCENE_TITLE
        beq     darken
panel:  cmp     #SCENE_DUEL
        bne     in_place
        lda     covers - 1,x
        lsr     a
        bcc     in_place
darken: jsr     tile_queue_darken       ; the logo's or the panel's glyphs are about to go
in_place:
        inc     COLDST
        jsr     copy_part
        lda     #0
        jsr     select
        dec     COLDST
        jmp     reached
.endproc

;; A part is stored so that it ends with a page.
.proc copy_part
        ldx     part
        lda     to_low,x
        sta     to
        lda     to_high,x
        sta     to+1
        lda     #0
        sta     from
        lda     first_page,x
        sta     from+1
        lda     pages,x
        sta     pages_left
        ldy     first_byte,x
        lda     first_bank,x
        eor     #NO_BANK
bank:   jsr     select
byte:   .repeat ::COPY_STEP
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
        lda     #>BANK
        sta     from+1
        lda     selected
        adc     #0              ; and the carry
        bne     bank
done:   rts
.endproc
