;; The RAM under the OS of a machine with 64 KB, where a part can wait.

OS_ON           = $01           ; in an XL's PORTB
UNDER_OS        = $c000         ; the RAM there runs to the top, but for the chips' eight pages
CHIPS           = $d000
PAST_CHIPS      = $d800
UNDER_OS_PAGES  = >($10000 - UNDER_OS - (PAST_CHIPS - CHIPS))

;; Exchanges pages with the RAM under the OS. No interrupt may come meanwhile.
;; in: `near` = the address of the first; X = how many. Both pointers are in the zero page.
.macro exchange_under_os near, far
        .local  page, byte, next
        lda     PORTB
        and     #<~OS_ON
        sta     PORTB
        ldy     #0
        sty     far
        lda     #>UNDER_OS
page:   sta     far+1
byte:   lda     (near),y
        pha
        lda     (far),y
        sta     (near),y
        pla
        sta     (far),y
        iny
        bne     byte
        inc     near+1
        lda     far+1
        cmp     #>CHIPS - 1
        bne     next
        lda     #>PAST_CHIPS - 1
next:   clc
        adc     #1
        dex
        bne     page
        lda     PORTB
        ora     #OS_ON
        sta     PORTB
.endmacro
