;; A part is two banks, which share $4000-$7fff with the others'.

        .include "hardware.inc"
        .import __LOBBY_FILEOFFS__

        .code

.proc _part_reach
        asl     a
        adc     #<(__LOBBY_FILEOFFS__ / BANK_SIZE)
        tam     #1 << ($4000 / ::BANK_SIZE)
        inc     a
        tam     #1 << ($6000 / ::BANK_SIZE)
        rts
.endproc
