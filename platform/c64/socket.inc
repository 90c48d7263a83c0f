;; The 6551 of a SwiftLink, a Turbo232 or their likeness, for platform/commodore/serial.s.

;; By Baud: eight bits, and the chip's own clock, which here is twice the data sheet's.
.define BAUD_CONTROLS $1c, $1e, $1f, $17, $18

;; Patches the registers' page into the code: an indexed store reads its address first, and a read of
;; the data register would lose a byte. It returns from pipe_open if the game's cartridge is there.
;; in: A = socket    keeps: X
.macro choose_socket
        .assert serve >= $e000 || serve < $8000, lderror, "the I/O would hide the line's code"
        cmp     #0
        bne     allowed
        ldy     from_cartridge
        beq     allowed
        tax
        lda     #PIPE_TAKEN
        rts

allowed:
        clc
        adc     #>ACIA
        sta     read_status+2
        sta     read_data+2
        sta     write_data+2
        sta     set_command+2
        sta     read_back+2
        sta     reset+2
        sta     read_again+2
        sta     set_control+2
.endmacro
