;; Stands in for the Plus/4's ROMs. It has no BASIC and no screen: it loads the disk's first file and
;; calls the address in its SYS line. commodore/kernal.lua serves every call that goes to a drive.

        .include "hardware.inc"
        .include "kernal.inc"

STATUS          = $90
NAME_LENGTH     = $ab
FILE            = $ac
SECONDARY       = $ad
NAME            = $af
LOAD            = $ffd5

GO              = $0333         ; the adapter writes a drive's number here, as an owner would type it
FIRST_NAME      = $0334
SYS_DIGITS      = $1006         ; of a line `10 SYS1234`
sys_address     = $14

        .code

.proc reset
        sei
        cld
        ldx     #$ff
        txs
        lda     #0
        sta     GO
        sta     TED + Ted_interrupts
        lda     #$1e            ; 9600 baud: at 0, MAME's 6551 takes most of its time
        sta     ACIA + 3
wait:   ldx     GO
        beq     wait
        ldy     #1
        jsr     set_file
        lda     #'*'
        sta     FIRST_NAME
        lda     #1
        ldx     #<FIRST_NAME
        ldy     #>FIRST_NAME
        jsr     set_name
        lda     #0
        jsr     LOAD
        bcs     reset

        ldy     #0
        sty     sys_address
        sty     sys_address+1
digit:  lda     SYS_DIGITS,y
        beq     run
        and     #$0f
        sta     sys_address+2
        lda     #0
        sta     sys_address+3
        ldx     #10
times:  clc
        .repeat 2, byte
        lda     sys_address+2+byte
        adc     sys_address+byte
        sta     sys_address+2+byte
        .endrepeat
        dex
        bne     times
        .repeat 2, byte
        lda     sys_address+2+byte
        sta     sys_address+byte
        .endrepeat
        iny
        bne     digit
run:    jmp     (sys_address)
.endproc

.proc set_file
        sta     FILE
        stx     DEVICE
        sty     SECONDARY
        rts
.endproc

.proc set_name
        sta     NAME_LENGTH
        stx     NAME
        sty     NAME+1
        rts
.endproc

.proc read_status
        lda     STATUS
        rts
.endproc

;; A real KERNAL's handler would write over the game's variables, so the game must let none come.
interrupt:
        jmp     interrupt

;; The jump table, in which every other call does nothing.
.macro call entry, routine
        .res    entry - $ff81 - (* - calls), $60 ; RTS
        jmp     routine
.endmacro

        .segment "CALLS"
calls:  call    READST, read_status
        call    SETLFS, set_file
        call    SETNAM, set_name
        .res    $fffa - $ff81 - (* - calls), $60

        .segment "VECTORS"
        .addr   interrupt, reset, interrupt
