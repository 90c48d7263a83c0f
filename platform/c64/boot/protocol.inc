;; How drive.s and transfer.s talk.
;;
;; The computer sends the command WAKE_COMMAND, and after it up to four names with commas between.
;; That is the DOS's way to run a program from its disk. A drive that can send the first file then has
;; the status READY_STATUS, and START_COMMAND sets it going, until it comes to a file that it lacks.
;; Before that, TRACKS_COMMAND reads a byte for each of the other three, which is 0 if it lacks that one.
;;
;; The drive holds CLOCK until it has a sector, and the computer holds DATA. For each of 256 bytes
;; the computer lets DATA go, and four pairs of bits follow on the two lines, lowest first. The
;; bytes are one that makes the EOR of them all SECTOR_SUM, the place of the last byte if the file
;; ends here, and 254 of the file. The first comes from the disk's own sum, so it checks both the
;; disk and the cable. If DATA is let go after a sector, the drive reads it again, and gives up if
;; DATA is still free then. ATN is never used, so other drives on the bus sleep through it all.

;; The program's name begins with as many ampersands. A 1541 takes the first for a part of the name,
;; and a 1571 may not. Both ignore what follows a star.
.define WAKE_COMMAND "&&&&*"
.define START_COMMAND "M-E", <DRIVE_START, >DRIVE_START
.define TRACKS_COMMAND "M-R", <(DRIVE_TRACKS + 1), >DRIVE_TRACKS, MAX_FILES - 1

MAX_FILES       = 4
DRIVE_TRACKS    = $0303
DRIVE_START     = DRIVE_TRACKS + MAX_FILES + 1
READY_STATUS    = $92           ; as decimal digits. The last changes with the protocol
SECTOR_SUM      = $a5           ; not 0, which an idle bus would give
SECTOR_PAYLOAD  = 254
LAST_BYTE_AT    = 1
PAYLOAD_AT      = 2

        .global begin_transfer, receive_sector, end_transfer    ; transfer.s
        .global sector_buffer                                   ; a page that its user provides

;; Has a timer's interrupt look at the bus every millisecond, so that the drive never misses its turn.
.macro watch_bus handler
        lda     #<handler
        ldx     #>handler
        sta     IRQ_VECTOR
        stx     IRQ_VECTOR+1
        lda     #3              ; the KERNAL counts on the low byte as it is
        sta     CIA1_TIMER_B+1
        lda     #$11            ; load it and run it
        sta     CIA1_CRB
        bit     CIA1_ICR
        lda     #$82            ; timer B may interrupt
        sta     CIA1_ICR
.endmacro

;; keeps: A
.macro stop_watching_bus
        ldx     #ALL_SOURCES_OFF
        stx     CIA1_ICR
        bit     CIA1_ICR
.endmacro

;; The handler's body, for a program that runs with RAM_ONLY. `take_sector` must keep A, X and Y.
.macro bus_interrupt take_sector
        .local  done
        io_in
        bit     CIA2_PRA
        bvc     done
        jsr     take_sector
done:   bit     CIA1_ICR
        io_out
        rti
.endmacro
