;; The line of a BASIC program that calls an address of four digits.
.macro basic_sys address
        .byte   $9e             ; SYS
        .byte   <('0' + (address) / 1000), <('0' + (address) / 100 .mod 10)
        .byte   <('0' + (address) / 10 .mod 10), <('0' + (address) .mod 10)
        .byte   0, 0, 0
.endmacro
