;; The stand-in OS's interrupts. The way to VDSLST takes as many cycles as the real one's.

;; What ANTIC takes from a frame of 25 rows with players: 9 refreshes a line, but only 1 on a
;; row's first; 40 names a row; 40 glyph bytes a line; 5 bytes of players for 240 lines; the list.
;; MAME takes only an eighth of its own count, 1,370 cycles, so the OS burns the difference.
ANTIC_CYCLES    = 262 * 9 - 25 * 8 + 25 * 40 + 200 * 40 + 240 * 5 + 34
OWED_NTSC       = ANTIC_CYCLES - 1370
OWED_PAL        = OWED_NTSC + 50 * 8
BURN_STEP       = 50            ; cycles

.proc nmi
        bit     NMIST
        bpl     frame
        jmp     (VDSLST)
frame:  pha
        txa
        pha
        tya
        pha
        sta     NMIRES
        jmp     (VVBLKI)
.endproc

.proc irq
        pha
        lda     #0
        sta     IRQEN
        lda     POKMSK
        sta     IRQEN
        pla
.endproc

leave_interrupt:
        rti

;; in: A = a timer from 1, or 6 or 7 for a vector; X, Y = its high and low bytes
.proc set_vector
        asl     a
        sta     INTEMP
        txa
        ldx     INTEMP
        sta     CDTMV1 - 1,x
        tya
        sta     CDTMV1 - 2,x
.if !::XL
        lda     #$40            ; a program cannot count on its display interrupts staying on
        sta     NMIEN
.endif
        rts
.endproc

.proc vertical_blank
        inc     RTCLOK+2
        bne     attract
        inc     ATRACT
        inc     RTCLOK+1
attract:
        lda     #$fe
        ldx     #0
        bit     ATRACT
        bpl     set_masks
        sta     ATRACT
        ldx     RTCLOK+1
        lda     #$f6
set_masks:
        sta     DRKMSK
        stx     COLRSH
        lda     CDTMV1
        beq     second_stage
        dec     CDTMV1

second_stage:
        tsx
        lda     $0104,x         ; were IRQs masked?
        and     #$04
        ora     CRITIC
        bne     leave_vertical_blank
.if ::XL
        lda     TRIG3
        cmp     GINTLK
cartridge_changed:
        bne     cartridge_changed
.endif
        lda     SDLSTL
        sta     DLISTL
        lda     SDLSTH
        sta     DLISTH
        lda     SDMCTL
        sta     DMACTL
        lda     GPRIOR
        sta     PRIOR
        lda     CHBAS
        sta     CHBASE
        lda     CHACT
        sta     CHACTL
        ldx     #COLOR4 - PCOLR0
colour: lda     PCOLR0,x
        eor     COLRSH
        and     DRKMSK
        sta     COLPM0,x
        dex
        bpl     colour
        jmp     (VVBLKD)
.endproc

.proc leave_vertical_blank
        lda     CRITIC          ; the serial line's deadline allows for ANTIC in its own way
        bne     leave
        lda     SDMCTL
        and     #$0c            ; players: the game's screen, and not the loader's
        beq     leave
        ldx     #(OWED_NTSC + BURN_STEP - 1) / BURN_STEP
        lda     PAL
        and     #$0e
        bne     burn
        ldx     #(OWED_PAL + BURN_STEP - 1) / BURN_STEP
burn:   ldy     #8
spin:   dey
        bne     spin
        nop
        nop
        dex
        bne     burn
        .assert >burn = >*, error, "a branch across a page would burn more"
leave:  pla
        tay
        pla
        tax
        pla
        rti
.endproc
