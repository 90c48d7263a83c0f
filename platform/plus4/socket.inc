;; The Plus/4's own 6551, for platform/commodore/serial.s.

;; By Baud: eight bits, and the chip's own clock. PORT_LINK_BAUDS names them.
.define BAUD_CONTROLS $1e, $1f, $1c, $18, $1a

;; There is only one socket.
.macro choose_socket
.endmacro
