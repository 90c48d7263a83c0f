;; Copies a part from the cartridge's banks, in about a fifth of a second.

        .include "hardware.inc"
        .include "parts/parts.inc"
        .importzp ptr1, ptr2, tmp1, tmp2

source          = ptr1
target          = ptr2
bank            = tmp1
pages           = tmp2

        .code

;; The cartridge shows only with the KERNAL, so the frame interrupt waits for the end of a page.
;; in: X = file    keeps: X
.proc copy_from_cartridge
        lda     part_bank,x
        sta     bank
        lda     part_bank_page,x
        sta     source+1
        lda     part_first_page,x
        sta     target+1
        lda     part_pages,x
        sta     pages
        ldy     #0
        sty     source
        sty     target
page:   sei
        io_in
        lda     bank
        sta     CARTRIDGE_BANK
        lda     #ROMS_AND_NO_IO
        sta     CPU_PORT
bytes:
        .repeat 2
        lda     (source),y
        sta     (target),y
        iny
        .endrepeat
        bne     bytes
        lda     #RAM_AND_IO
        sta     CPU_PORT
        sty     CARTRIDGE_BANK  ; where a reset looks
        io_out
        cli
        inc     source+1
        lda     source+1
        cmp     #>(CARTRIDGE + BANK_SIZE)
        bne     same_bank
        inc     bank
        lda     #>CARTRIDGE
        sta     source+1
same_bank:
        inc     target+1
        dec     pages
        bne     page
        rts
.endproc
