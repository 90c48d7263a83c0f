;; Makes room for the game, and shows the loading screen.

        .include "loader/loader.inc"
        .macpack atari

BASIC_OFF       = $02           ; in an XL's PORTB; an 800's is an input, and ignores it
FIRST_TESTED    = $40           ; the page above the smallest machine's RAM
LAST_PAGE       = $bf
COLUMNS         = 40
STEP_TO_DO      = $55

        .segment "LOADER"

;; Does not return if the game cannot fit. RESET still works then.
.proc prepare
        cld
        lda     PORTB
        ora     #BASIC_OFF
        sta     PORTB
        lda     #1              ; keeps BASIC off after RESET; an 800 has no use for the byte
        sta     BASICF

        php
        sei                     ; the OS leaves the shadows alone meanwhile
        lda     #<display_list
        ldx     #>display_list
        sta     SDLSTL
        stx     SDLSTH
        lda     #$22            ; a display list, at the normal width
        sta     SDMCTL
        ldx     #4
colour: lda     colours,x
        sta     COLOR0,x
        dex
        bpl     colour
        plp

        lda     #0
        sta     SOUNDR
        sta     ATRACT
        lda     RTCLOK+2        ; the shadows must be copied before SIO holds the OS off
wait:   cmp     RTCLOK+2
        beq     wait

        lda     #FIRST_TESTED
        sta     BUFRHI
        ldy     #0
        sty     BUFRLO
test:   lda     (BUFRLO),y
        tax
        eor     #$ff
        sta     (BUFRLO),y
        cmp     (BUFRLO),y
        bne     too_small
        txa
        sta     (BUFRLO),y
        cmp     (BUFRLO),y
        bne     too_small
        inc     BUFRHI
        lda     #LAST_PAGE
        cmp     BUFRHI
        bcs     test
        rts
.endproc

.proc too_small
        lda     #<memory_message
        ldx     #>memory_message
        jsr     show_message
halt:   jmp     halt
.endproc

;; in: A, X = a line of screen codes
.proc show_message
        sta     message
        stx     message+1
        rts
.endproc

colours:        .byte $82, $9a, $90, $00, $90

display_list:
        .res    11, DL_BLK8
        .byte   DL_CHR20x16x2 | DL_LMS
        .addr   name
        .byte   DL_BLK8
        .repeat 2
        .byte   DL_MAP160x2x4 | DL_LMS
        .addr   bar
        .endrepeat
        .byte   DL_BLK8, DL_CHR40x8x1 | DL_LMS
message:
        .addr   loading_message
        .byte   DL_JVB
        .addr   display_list

.macro centred width, text
        .res    (width - .strlen(text)) / 2, 0
        scrcode text
        .res    (width - .strlen(text) + 1) / 2, 0
.endmacro

name:           centred COLUMNS / 2, "lightwall"
loading_message:
                centred COLUMNS, "LOADING"
disk_message:   centred COLUMNS, "CANNOT READ THE DISK. TRYING AGAIN"
memory_message:
.if HIGH_SIZE
                centred COLUMNS, "NEEDS 64K AND NO CARTRIDGE"
.else
                centred COLUMNS, "NEEDS 48K OF RAM AND NO CARTRIDGE"
.endif

bar:            .res (COLUMNS - STEPS) / 2, 0
progress:       .res STEPS, STEP_TO_DO
                .res (COLUMNS - STEPS + 1) / 2, 0
