;; Knows which parts are in the window. ARENAS is the start of LOBBY, and outlasts it under any part
;; that begins higher up.

        .include "hardware.inc"
        .include "parts/parts.inc"
        .include "seam.inc"
        .import __ARENAS_START__

LOBBY           = 0
ARENAS          = 1
NO_PART         = $ff

        .segment "PORT_DATA"
;; platform/c64/parts/catalogue fills these in, once the game is linked.
part_first_page: .res MAX_PARTS
part_pages:     .res MAX_PARTS
part_bank:      .res MAX_PARTS  ; where it is in the cartridge
part_bank_page: .res MAX_PARTS
build_mark:     .res MARK_SIZE

        .bss
in_window:      .res 1
lacks_arenas:   .res 1

        .code

;; in: A = part    out: A
.proc _part_reach
        cmp     in_window
        beq     reached
        cmp     #ARENAS
        bne     fetch
        ldx     lacks_arenas
        beq     reached
fetch:  jsr     choose_part
        lda     from_cartridge
        beq     done
        jsr     spoil_window
        jsr     copy_from_cartridge
        jsr     note_part
reached:
        lda     #1
done:   ldx     #0
        rts
.endproc

;; in: A = the part that is wanted    out: X = the one that holds it
.proc choose_part
        tax
        cpx     #ARENAS
        bne     done
        ldx     #LOBBY
done:   rts
.endproc

;; in: X = the part that is about to be written    keeps: X
.proc spoil_window
        lda     #NO_PART
        sta     in_window
        lda     part_first_page,x
        cmp     #>__ARENAS_START__
        bne     done
        sta     lacks_arenas
done:   rts
.endproc

;; in: X = the part that has come whole
.proc note_part
        stx     in_window
        .assert LOBBY = 0, error
        txa
        bne     done
        sta     lacks_arenas
done:   rts
.endproc
