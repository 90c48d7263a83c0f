;; The queue of writes to video memory, and the vertical blank that drains it. See video.h.

        .include "hardware.inc"
        .include "video.inc"

PICTURE_ON      = $1e           ; tiles and sprites, in the first column too

;; The queue is a ring of 256 bytes. A record is never split: the last one may run past the end.
.struct Block
        high            .byte   ; of the address, which tells a block from a pattern
        low             .byte
        patterns        .byte 4
        attribute_low   .byte
        attribute       .byte
.endstruct
.struct Pattern
        high            .byte
        low             .byte
        bytes           .byte ::PATTERN_SIZE
                        .byte 6
.endstruct

;; An NTSC vertical blank has 2,273 cycles, and 1,600 are left after the sprites and the scroll.
;; Time is counted in blocks, which take at most 110 cycles. A pattern counts as two.
BLANK_TIME      = 14
COLOURS_TIME    = 3

        .zeropage
ring_drawn:     .res 1          ; offsets into the queue
ring_shown:     .res 1
ring_sent:      .res 1
time_left:      .res 1
sprites_state:  .res 1
scroll_now:     .res 1

        .segment "OAM"
        .align  256
oam:            .res SPRITES * 4

        .segment "VIDEO_BSS"
ppu_colours:    .res 32
new_pattern:    .res PATTERN_SIZE
ppu_colours_changed: .res 1
_ppu_scroll_x:  .res 1
_ppu_scroll_y:  .res 1
_ppu_lit:       .res 1

        .segment "QUEUE"
        .align  256             ; or reading it would take longer
queue:          .res 256 + .sizeof(Pattern) - .sizeof(Block)

        .code

.macro copy source, register
        lda     source
        sta     register
.endmacro

;; Writes queued records until time_left or the queue runs out.
;; out: X = ring_drawn
.proc drain
        ldx     ring_drawn
        jmp     check

block:  sty     PPU_ADDRESS
        copy    {queue + Block::low,x}, PPU_ADDRESS
        copy    {queue + Block::patterns,x}, PPU_DATA
        copy    {queue + Block::patterns + 1,x}, PPU_DATA
        sty     PPU_ADDRESS
        lda     queue + Block::low,x
        ora     #32
        sta     PPU_ADDRESS
        copy    {queue + Block::patterns + 2,x}, PPU_DATA
        copy    {queue + Block::patterns + 3,x}, PPU_DATA
        copy    #>ATTRIBUTES, PPU_ADDRESS
        copy    {queue + Block::attribute_low,x}, PPU_ADDRESS
        copy    {queue + Block::attribute,x}, PPU_DATA
        txa
        adc     #.sizeof(Block) - 1 ; the carry is set
step:   tax
        dec     time_left
        bmi     done
check:  cpx     ring_shown
        beq     done
        ldy     queue + Block::high,x
        cpy     #>NAMETABLE
        bcs     block
        bcc     pattern
done:   stx     ring_drawn
        rts

pattern:
        dec     time_left
        bmi     done
        sty     PPU_ADDRESS
        copy    {queue + Pattern::low,x}, PPU_ADDRESS
        .repeat ::PATTERN_SIZE, byte
        copy    {queue + Pattern::bytes + byte,x}, PPU_DATA
        .endrepeat
        txa
        adc     #.sizeof(Pattern) ; the carry is clear
        jmp     step
.endproc

.proc send_colours
        copy    #>PALETTES, PPU_ADDRESS
        copy    #<PALETTES, PPU_ADDRESS
        sta     ppu_colours_changed
        .repeat 32, colour
        copy    ppu_colours + colour, PPU_DATA
        .endrepeat
        lda     #0              ; some PPUs spoil a colour if the address is left among them
        sta     PPU_ADDRESS
        sta     PPU_ADDRESS
        rts
.endproc

;; While the screen is dark, the PPU's address belongs to the main program.
.proc video_frame
        lda     _ppu_lit
        bne     lit
        sta     PPU_MASK
        rts

lit:    ldx     #BLANK_TIME - 1
        bit     sprites_state   ; a lit PPU keeps its sprites fresh by itself
        bmi     tiles
        copy    #SPRITES_SENT, sprites_state
        sta     OAM_ADDRESS     ; which is 0 too
        copy    #>oam, OAM_DMA
        lda     ppu_colours_changed
        beq     tiles
        jsr     send_colours
        ldx     #BLANK_TIME - COLOURS_TIME - 1
tiles:  stx     time_left
        jsr     drain
        cpx     ring_sent
        bne     scroll
        jsr     panel_send
scroll: copy    #NMI_ON, PPU_CONTROL
        copy    _ppu_scroll_x, PPU_SCROLL
        copy    scroll_now, PPU_SCROLL
        copy    #PICTURE_ON, PPU_MASK
        jmp     animate
.endproc

        .segment "VIDEO_DATA"
.define block_address(n) NAMETABLE + n / BLOCKS_ACROSS * 64 + n .mod BLOCKS_ACROSS * 2
block_highs:
        .repeat BLOCKS, number
        .hibytes block_address number
        .endrepeat
block_lows:
        .repeat BLOCKS, number
        .lobytes block_address number
        .endrepeat
attribute_lows:
        .repeat BLOCKS, number
        .lobytes ATTRIBUTES + number / (2 * BLOCKS_ACROSS) * 8 + number .mod BLOCKS_ACROSS / 2
        .endrepeat

        .segment "VIDEO_CODE"

;; in: A = the address's high byte, X = its low byte, Y = how many zeros (0 for 256)
.proc write_zeros
        sta     PPU_ADDRESS
        stx     PPU_ADDRESS
        lda     #0
next:   sta     PPU_DATA
        dey
        bne     next
        rts
.endproc

.proc _ppu_darken
        copy    #0, _ppu_lit
        jsr     _clock_wait
        lda     #0
        sta     jolt_frames
        sta     jolt_drop
        sta     cheer_frames
        sta     ring_drawn
        sta     ring_shown
        sta     ring_sent
        bit     PPU_STATUS      ; after a reset, the address latch may be half way
        tax
        ldy     #PATTERN_SIZE
        jsr     write_zeros
        .repeat 4, page
        lda     #>NAMETABLE + page
        jsr     write_zeros
        .endrepeat
        rts
.endproc

;; Sprites that are ready, or gliding, are never held back: heads would wait for explosions.
.proc _ppu_hold
        lda     sprites_state
        bne     done
        bit     glide_stage
        bmi     hold
        lda     glide_short + GLIDE_DOUBLE
        bne     done
hold:   copy    #SPRITES_HELD, sprites_state
done:   rts
.endproc

;; Waits until the longest record fits without reaching ring_drawn. In the dark, makes room at once.
;; out: X = where it goes
.proc make_room
again:  ldx     ring_sent
        txa
        clc
        sbc     ring_drawn      ; the bytes in use, less one
        cmp     #$ff
        beq     done
        cmp     #255 - .sizeof(Pattern)
        bcc     done
        jsr     release
        jmp     again
done:   rts
.endproc

;; Hands the queue to the frame interrupt or, in the dark, writes it out.
.proc release
        copy    ring_sent, ring_shown
        lda     _ppu_lit
        bne     done
        copy    #$7f, time_left
        jmp     drain
done:   rts
.endproc

;; Sends the current block: its patterns, and its palette from block_states.
.proc send_block
        jsr     make_room
        ldy     this_block
        copy    {block_highs,y}, {queue + Block::high,x}
        copy    {block_lows,y}, {queue + Block::low,x}
        copy    {attribute_lows,y}, {queue + Block::attribute_low,x}
        .repeat ::CORNERS, corner
        copy    block_patterns + corner, {queue + Block::patterns + corner,x}
        .endrepeat

        tya                     ; four blocks share an attribute, the first in its lowest bits
        and     #$ee
        tay
        .repeat 4, quarter
        lda     block_states + (quarter >> 1) * BLOCKS_ACROSS + (quarter & 1),y
        lsr     a
        ror     queue + Block::attribute,x
        lsr     a
        ror     queue + Block::attribute,x
        .endrepeat

        txa
        clc
        adc     #.sizeof(Block)
        sta     ring_sent
        rts
.endproc

;; Sends new_pattern.
;; in: A = its number
.proc send_pattern
        pha
        jsr     make_room
        pla
        tay
        .repeat 4
        asl     a
        .endrepeat
        sta     queue + Pattern::low,x
        tya
        .repeat 4
        lsr     a
        .endrepeat
        sta     queue + Pattern::high,x
        .repeat ::PATTERN_SIZE, byte
        copy    new_pattern + byte, {queue + Pattern::bytes + byte,x}
        .endrepeat
        txa
        clc
        adc     #.sizeof(Pattern)
        sta     ring_sent
        rts
.endproc

.proc _ppu_show
        jsr     gliders_show
        jsr     release
        lda     _ppu_lit
        bne     lit
        copy    _ppu_scroll_y, scroll_now
lit:    copy    #SPRITES_READY, sprites_state
        copy    #1, _ppu_lit
        sta     panel_shown
        rts
.endproc
