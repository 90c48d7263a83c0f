;; The way in to every ENTRY of an image. tools/parts writes gates.inc from the image's list.
;;
;; A resident entry is just a second name. An absent one returns 0. An overlaid one goes through
;; `enter`, which leaves the window as it found it, so calls between parts may nest. A packed one
;; goes through `enter_page` as well.

        .include "gates.inc"
        .import _part_reach
        .importzp ptr1, tmp1, tmp2

        .segment "GATES"

.define body(name) .ident(.concat(.string(name), "_entry"))

.macro resident name
        .import body name
        .export name := body name
.endmacro

.macro absent name
        .export name := return_zero
.endmacro

.macro feature name, is_present
        .export .ident(.concat("_has_", .string(name))) := booleans + is_present
.endmacro

;; `enter` finds the part and the address by the return address of its call.
.macro gate name, part
        .import body name
        .export name
name:   jsr     enter
        .byte   part
        .addr   body name
.endmacro

.macro packed name, page, part
        .local  inner
        .import body name
        .export name
name:
    .ifnblank part
        jsr     enter
        .byte   part
        .addr   inner
    .endif
inner:  jsr     enter_page
        .byte   $80 + page
        .addr   body name
.endmacro

booleans:
        .byte   0, 1

.proc return_zero
        lda     #0
        tax
        rts
.endproc

        all_entries

.if PARTS || PAGES
;; in: ptr1 = the last byte of a gate's call; tmp1, tmp2 = the argument
.proc call_entry
        ldy     #3
        lda     (ptr1),y
        tax
        dey
        lda     (ptr1),y
        sta     ptr1
        stx     ptr1+1
        lda     tmp1
        ldx     tmp2
        jmp     (ptr1)
.endproc
.endif

.if PARTS
        .bss
current:        .res 1          ; the part within reach. An image starts with part 0

        .segment "GATES"

;; in: A, X = the entry's argument    out: A, X = its result, or 0 if its part cannot be read
.proc enter
        sta     tmp1
        stx     tmp2
        pla
        sta     ptr1
        pla
        sta     ptr1+1
        ldy     #1
        lda     (ptr1),y
        cmp     current
        beq     call_entry
        tay
        lda     current
        pha
        lda     ptr1
        pha
        lda     ptr1+1
        pha
        lda     tmp1
        pha
        txa
        pha
        tya
        jsr     reach
    .if ::CAN_LOAD
        bne     reached
        lda     current
        jsr     _loading_try
reached:
        tay
    .endif
        pla
        sta     tmp2
        pla
        sta     tmp1
        pla
        sta     ptr1+1
        pla
        sta     ptr1
    .if ::CAN_LOAD
        tya
        tax
        beq     leave
    .endif
        jsr     call_entry

leave:  sta     tmp1
        pla
        tay
        lda     tmp1
        pha
        txa
        pha
        tya
        jsr     reach
    .if ::CAN_LOAD
        bne     back
        lda     current
        jsr     _loading_insist
back:
    .endif
        pla
        tax
        pla
        rts
.endproc

;; in: A = part    out: Z set if it must be read from the disk
.proc reach
        sta     current
    .if ::SHARES_VARIABLES
        jsr     claim_variables
        lda     current
    .endif
        jsr     _part_reach
        tay
        rts
.endproc
.endif

.if PAGES
        .include "page_gates.inc"
.endif

.if CAN_LOAD
.macro name_of part, variables
        .byte   .string(part), $0a
.endmacro

        .export _PART_NAMES
_PART_NAMES:
        each_part name_of
.endif

.if SHARES_VARIABLES
.define area_symbol(area, what) .ident(.sprintf("__%s_%s__", .string(area), what))

.macro bounds_of part, variables
    .ifblank variables
        .addr   0, 0
    .else
        .import area_symbol variables, "START"
        .import area_symbol variables, "LAST"
        .addr   area_symbol variables, "START"
        .addr   area_symbol variables, "LAST"
    .endif
.endmacro

shared_bounds:
        each_part bounds_of

        .bss
owner:          .res 1          ; of the shared RAM, as its place in shared_bounds

        .segment "GATES"

;; Zeroes a part's variables if another part has used their RAM since.
;; in: A = part
.proc claim_variables
        asl     a
        asl     a
        tax
        lda     shared_bounds+1,x
        beq     done
        cpx     owner
        beq     done
        stx     owner
        sta     ptr1+1
        ldy     shared_bounds,x
        lda     #0
        sta     ptr1
clear:  lda     #0
        sta     (ptr1),y
        iny
        bne     compare
        inc     ptr1+1
compare:
        tya
        cmp     shared_bounds+2,x
        lda     ptr1+1
        sbc     shared_bounds+3,x
        bcc     clear
done:   rts
.endproc
.endif
