;; The part of gates.s for an image with packed pages, which are unpacked over the grid to run.
;;
;; The grid's first cell is a corner of the border, so it can name the page that is there: laying an
;; arena wipes the name out along with the page.

        .include "pages.inc"
        .import _grid_cells
        .importzp ptr2, ptr3, ptr4, tmp3

PAGE_MARK       = $80           ; in a page's name; no border cell has it

source          = ptr2
target          = ptr3
earlier         = ptr4
bits            = tmp3

;; tools/parts/link says how much room each needs, and on its last pass has what goes there.
.macro store page, file, size
        .segment .string(page)
page:
    .ifdef IS_PACKED
        .incbin file
    .endif
        .res    page + size - *
.endmacro

.macro store_low page, file, size
        .byte   <page
.endmacro

.macro store_high page, file, size
        .byte   >page
.endmacro

        each_page store

        .bss
running:        .res 1          ; the page that a call must find again when it returns, or 0
distance:       .res 2          ; less one

        .segment "GATES"
stores_low:     each_page store_low
stores_high:    each_page store_high

;; As `enter`, with a page's name in place of the part.
;; in: A, X = the entry's argument    out: A, X = its result
.proc enter_page
        sta     tmp1
        stx     tmp2
        pla
        sta     ptr1
        pla
        sta     ptr1+1
        lda     running
        pha
        ldy     #1
        lda     (ptr1),y
        jsr     reach_page
        jsr     call_entry
        sta     tmp1
        stx     tmp2
        pla
        jsr     reach_page
        lda     tmp1
        ldx     tmp2
done:   rts
.endproc

;; Unpacks the format of tools/pack/format.h.
;; in: A = a page's name, or 0    keeps: ptr1, tmp1, tmp2
.proc reach_page
        sta     running
        tax
        beq     enter_page::done
        cmp     _grid_cells
        beq     enter_page::done
        sta     _grid_cells
        lda     stores_low - PAGE_MARK,x
        sta     source
        lda     stores_high - PAGE_MARK,x
        sta     source+1
        lda     #>_grid_cells
        sta     target+1
        ldy     #1
        sty     target
        dey

;; A port may call this for more than pages.
;; in: unpack_source, unpack_target, Y = 0
unpack: lda     #$80
        sta     bits
literals:
        jsr     read_count
literal:
        jsr     read_byte
        jsr     write_byte
        bne     literal
        jsr     read_bit
        bcs     match
        jsr     read_count
        beq     copied
copy:   clc
        lda     target
        sbc     distance
        sta     earlier
        lda     target+1
        sbc     distance+1
        sta     earlier+1
byte:   lda     (earlier),y
        inc     earlier
        bne     write
        inc     earlier+1
write:  jsr     write_byte
        bne     byte
copied: jsr     read_bit
        bcc     literals

match:  ldx     #2
        jsr     read_bits
        tax
        lda     range_bits,x
        tax
        beq     high
        bpl     some_bits
        jsr     read_byte
        jmp     high
some_bits:
        jsr     read_bits
high:   sta     distance+1
        jsr     read_byte
        sta     distance
        jsr     read_count
        beq     done
        inx
        bcs     copy

range_bits:
        .byte   0, 2, 5, $80    ; the last is a whole byte

;; All of these need Y = 0.
;; out: X, which is 0 with Z set for the escape; carry set
read_count:
        lda     #1
        bne     ask
more:   jsr     read_bit
        rol     a
ask:    jsr     read_bit
        bcc     more
        tax
done:   rts

;; in: X = how many    out: A
read_bits:
        tya
next:   jsr     read_bit
        rol     a
        dex
        bne     next
        rts

;; out: carry    keeps: A, X
read_bit:
        asl     bits
        bne     ready
        pha
        jsr     read_byte
        rol     a
        sta     bits
        pla
ready:  rts

;; out: A    keeps: X, carry
read_byte:
        lda     (source),y
        inc     source
        bne     ready
        inc     source+1
        rts

;; out: X less one, with Z
write_byte:
        sta     (target),y
        inc     target
        bne     count
        inc     target+1
count:  dex
        rts
.endproc

        .export unpack := reach_page::unpack
        .exportzp unpack_source := source, unpack_target := target
