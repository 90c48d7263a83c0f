;; The cartridge's start: copies the game to RAM, and switches the cartridge off.

        .include "atari.inc"
        .include "handover.inc"
        .include "cartridge/cartridge.inc"
        .import __CODE_LOAD__, __CODE_RUN__, __CODE_SIZE__
        .macpack atari

BASIC_OFF       = $02           ; in an XL's PORTB; an 800's is an input, and ignores it
START_WITHOUT_DISK = $04        ; the OS is to boot none
LAST_BYTE       = $bfff
BUFFER          = __CODE_RUN__ + $100

        .zeropage
from:           .res 2
to:             .res 2

        .segment "VECTORS"
        .addr   start
        .byte   0, START_WITHOUT_DISK
        .addr   initialise

        .segment "START"

;; If RESET has switched the cartridge on again, the OS must not go back to the game that it hides.
.proc initialise
        lda     WARMST
        bne     start
        rts
.endproc

.proc start
        sei
        ldx     #0
        stx     NMIEN
        stx     DMACTL
move:   lda     __CODE_LOAD__,x
        sta     __CODE_RUN__,x
        inx
        cpx     #<__CODE_SIZE__
        bne     move
        jmp     boot
.endproc

        .code

.proc boot
        lda     PORTB
        ora     #BASIC_OFF
        sta     PORTB
        ldx     #1
        stx     BASICF          ; keeps BASIC off after RESET
        stx     COLDST
        sta     CARTRIDGE_OFF
        jsr     test_ram
        jsr     test_ram        ; an empty bus could pass once by chance

        ldy     #0
        sty     from
        sty     to
        lda     #>GAME_AT
        sta     to+1
        ldx     #0
bank:   lda     #>BANK
        sta     from+1
page:   lda     to+1
        and     #$fe
        cmp     #>__CODE_RUN__
        beq     next            ; this page and the buffer
        jsr     copy_page
next:   inc     to+1
        lda     to+1
        cmp     #>GAME_END
        beq     done
        inc     from+1
        lda     from+1
        cmp     #>BOOT_PAGE
        bne     page
        inx
        bne     bank

done:   lda     TRIG3           ; an XL's OS halts if it has not noted that the cartridge has gone
        sta     GINTLK
        jmp     GAME_ENTRY
.endproc

;; By way of the buffer, since the page may be one that the cartridge hides.
;; in: X = bank; Y = 0    keeps: X, Y
.proc copy_page
        sta     SELECT_BANK,x
fetch:  lda     (from),y
        sta     BUFFER,y
        iny
        bne     fetch
        sta     CARTRIDGE_OFF
store:  lda     BUFFER,y
        sta     (to),y
        iny
        bne     store
        rts
.endproc

;; Does not return on a machine that is too small.
.proc test_ram
        lda     LAST_BYTE
        eor     #$ff
        sta     LAST_BYTE
        cmp     LAST_BYTE
        bne     too_small
        rts

too_small:
        lda     #<display_list
        sta     DLISTL
        lda     #>display_list
        sta     DLISTH
        lda     #>$e000         ; the OS's font, which it may not have set up yet
        sta     CHBASE
        lda     #$0e
        sta     COLPF0
        lda     #$22            ; a display list, at the normal width
        sta     DMACTL
halt:   bne     halt
.endproc

display_list:   .res  12, DL_BLK8
                .byte DL_CHR20x16x2 | DL_LMS
                .addr message
                .byte DL_JVB
                .addr display_list
message:        scrcode "  NEEDS 48K OF RAM  "
