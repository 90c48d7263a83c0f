;; The 6551 at a port's ACIA, and how serial.s and the port's interrupt meet.

ACIA_DATA       = ACIA
ACIA_STATUS     = ACIA + 1      ; reading it ends the interrupt; writing it resets the chip
ACIA_COMMAND    = ACIA + 2
ACIA_CONTROL    = ACIA + 3

RECEIVED        = $08           ; in the status
CAN_SEND        = $10

TERMINAL_READY  = $01           ; in a command
HUNG_UP         = $02           ; commands
QUIET           = $0b           ; DTR and RTS, and no interrupts
RECEIVING       = $09           ; the same, with an interrupt for each byte received
SENDING         = $05           ; and with one whenever a byte can be sent
LOST_IN_RESET   = $1d

;; The port's. While bit 7 of the first is set, the chip's interrupt must jump through the second.
;; serial.s itself may not be in memory at other times.
        .global serial_is_open, serial_handler
