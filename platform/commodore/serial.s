;; The pipe of src/features/link/protocol/pipe.h, on a 6551.
;;
;; The chip's interrupt moves bytes both ways, so the line runs while the game thinks. A port's
;; socket.inc has BAUD_CONTROLS, and the macro choose_socket, which may move the chip to another page.

        .include "constants.inc"
        .include "hardware.inc"
        .include "serial.inc"
        .include "socket.inc"
        .import popa
        .export _pipe_open, _pipe_close, _pipe_send, _pipe_backlog, _pipe_receive, _pipe_byte

OUTBOX_SIZE     = 128

        .segment "INBOX"
inbox:          .res 256
outbox:         .res OUTBOX_SIZE

        .segment "LINE"
inbox_oldest:   .res 1
inbox_newest:   .res 1
outbox_oldest:  .res 1
outbox_newest:  .res 1
unserved:       .res 1          ; the interrupts that wait behind the one in service; -1 when idle
command:        .res 1
_pipe_byte:     .res 1

controls:       .byte BAUD_CONTROLS

;; Does whatever the chip is ready for, so a call with no cause, such as RESTORE's, is harmless. An
;; interrupt that breaks in on this only leaves a note to go round again.
;; keeps: Y
serve:  inc     unserved
        bne     served
read_status:
        lda     ACIA_STATUS
        pha
        and     #RECEIVED
        beq     transmit
read_data:
        lda     ACIA_DATA
        ldx     inbox_newest
        sta     inbox,x
        inx
        cpx     inbox_oldest
        beq     transmit
        stx     inbox_newest
transmit:
        pla
        ldx     outbox_oldest
        cpx     outbox_newest
        beq     all_sent
        and     #CAN_SEND
        beq     more_to_send
        lda     outbox,x
write_data:
        sta     ACIA_DATA
        inx
        txa
        and     #OUTBOX_SIZE - 1
        sta     outbox_oldest
        cmp     outbox_newest
        beq     all_sent
more_to_send:
        lda     #SENDING
        bne     choose
all_sent:
        lda     #RECEIVING
choose: cmp     command
        beq     chosen
        jsr     set_command
chosen: dec     unserved
        bpl     read_status
served: rts

;; in: A = command    keeps: A, X, Y
set_command:
        sta     ACIA_COMMAND
        sta     command
        rts

take_interrupt:
        pha
        txa
        pha
        push_banks
        jsr     serve
        pull_banks
        pla
        tax
        pla
serial_return:                  ; tests/link/cycles.lua times the interrupt to here
        rti

;; in: A = Baud; the socket on the C stack    out: A = PipeStatus
.proc _pipe_open
        tax
        jsr     popa
        choose_socket
        ldy     controls,x

        ;; An empty socket keeps no command, and a RAM expansion keeps it through a reset.
        io_in
        ldx     #0
        lda     #QUIET
        jsr     set_command
read_back:
        cmp     ACIA_COMMAND
        bne     absent
reset:  stx     ACIA_STATUS
read_again:
        lda     ACIA_COMMAND
        and     #LOST_IN_RESET
        bne     absent

set_control:
        sty     ACIA_CONTROL
        io_out
        lda     #<take_interrupt
        sta     serial_handler
        lda     #>take_interrupt
        sta     serial_handler+1
        stx     inbox_oldest
        stx     inbox_newest
        stx     outbox_oldest
        stx     outbox_newest
        dex
        stx     unserved
        stx     serial_is_open
        .assert PIPE_OPEN = 0, error
        jmp     serve_now

absent: io_out
        lda     #PIPE_ABSENT
        rts
.endproc

.proc _pipe_close
        lda     #0
        sta     serial_is_open
        lda     #HUNG_UP
        io_in
        jsr     set_command
        io_out
        rts
.endproc

;; in: A = byte
.proc _pipe_send
        ldx     outbox_newest
        sta     outbox,x
        inx
        txa
        and     #OUTBOX_SIZE - 1
        cmp     outbox_oldest
        beq     done
        sta     outbox_newest
        lda     command
        cmp     #SENDING
        bne     serve_now
done:   rts
.endproc

.proc _pipe_backlog
        lda     outbox_newest
        sec
        sbc     outbox_oldest
        and     #OUTBOX_SIZE - 1
        ldx     #0
        rts
.endproc

;; A C64's NMI is an edge, and RESTORE on that wire can hide it. The chip would then wait for ever,
;; so an empty inbox is a reason to look at it.
.proc _pipe_receive
        ldx     inbox_oldest
        cpx     inbox_newest
        beq     serve_now
        lda     inbox,x
        sta     _pipe_byte
        inc     inbox_oldest
        lda     #1
        ldx     #0
        rts
.endproc

;; The frame interrupt is held off, because no byte is taken while `serve` is suspended.
;; out: A = X = 0
.proc serve_now
        php
        sei
        io_in
        jsr     serve
        io_out
        plp
        lda     #0
        tax
        rts
.endproc
