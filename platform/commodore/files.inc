;; The jump table that every Commodore's KERNAL has, and how files.s and a port meet.

IOINIT          = $ff84
RESTOR          = $ff8a
SETMSG          = $ff90
READST          = $ffb7
SETLFS          = $ffba
SETNAM          = $ffbd
OPEN            = $ffc0
CLOSE           = $ffc3
CHKIN           = $ffc6
CHKOUT          = $ffc9
CLRCHN          = $ffcc
CHRIN           = $ffcf
CHROUT          = $ffd2
CLALL           = $ffe7

FIRST_DRIVE     = 8
COMMAND_CHANNEL = 15

;; files.s
        .global read_slot_file, drive_device, drive_answer, close_all
        .global open_command, command_drive, open_to_read, read_byte

;; zero_page.s. Start-up calls the first before it uses the zero page.
        .global storage_start, swap_zero_page

;; The port's. enter_kernal makes the KERNAL callable, and returns a StorageStatus with Z set if the
;; bus is free. leave_kernal calls close_all, undoes that, and returns its A in AX. Between the two,
;; peek_block returns byte X of storage_block, which may lie under the ROM.
        .global enter_kernal, leave_kernal, peek_block
