;; Moves the colours of disk/art/pce/cycles.inc.

        .include "hardware.inc"

.struct Cycle
        entry   .byte           ; the first, of the background's 256
        count   .byte
        frames  .byte
        mask    .byte           ; keeps an offset within the loop
.endstruct                      ; and the loop of colours follows

.macro cycle palette, first, count, frames, c1, c2, c3, c4, c5, c6, c7, c8
        .assert .paramcount = 8 .or .paramcount = 12, error, "a loop has four or eight colours"
        .byte   (palette) * PALETTE_SIZE + first, count, frames, (.paramcount - 4) * 2 - 1
        colours c1, c2, c3, c4, c5, c6, c7, c8
.endmacro

        .zeropage
cycle_at:       .res 1          ; offsets into `cycles`: this one's,
cycle_end:      .res 1          ; and what is as far on as its loop is long
left:           .res 1
phase:          .res 1

        .rodata
cycles: .include "../../disk/art/pce/cycles.inc"
CYCLES_BYTES = * - cycles
        .assert CYCLES_BYTES < 256, error, "the cycles must fit in 255 bytes"

        .code

;; For the frame interrupt.
.proc palettes_frame
        clx
next:   lda     cycles + Cycle::entry,x
        and     #<~(GLIDER_SEATS * PALETTE_SIZE - 1)
        cmp     #INK_GLOW * PALETTE_SIZE
        cla
        bne     aimed
        lda     in_arena        ; where heads are sprites
        and     #1
aimed:  sta     VCE_ADDR_HI
        jsr     roll
        txa
        sec                     ; the mask is one less than the loop's size
        adc     cycles + Cycle::mask,x
        adc     #.sizeof(Cycle)
        tax
        cpx     #CYCLES_BYTES
        bne     next
        rts
.endproc

;; in: X = the cycle's offset    keeps: X
.proc roll
        stx     cycle_at
        lda     cycles + Cycle::entry,x
        sta     VCE_ADDR_LO
        lda     cycles + Cycle::count,x
        sta     left
        txa
        sec
        adc     cycles + Cycle::mask,x
        sta     cycle_end
        lda     frame_count
        sta     phase
        lda     cycles + Cycle::frames,x
divide: lsr     a
        bcs     divided
        lsr     phase
        bra     divide
divided:
        lda     phase
        asl     a
        and     cycles + Cycle::mask,x
        clc
        adc     cycle_at
        tay

next:   lda     cycles + .sizeof(Cycle),y
        sta     VCE_DATA_LO
        lda     cycles + .sizeof(Cycle) + 1,y
        sta     VCE_DATA_HI
        iny
        iny
        cpy     cycle_end
        bne     within
        ldy     cycle_at
within: dec     left
        bne     next
        rts
.endproc
