;; The fast loader's half in a 1541, 1570 or 1571. protocol.inc says how it talks.
;;
;; It is two files, since only the first of the drive's buffers is sure to be free while the DOS loads
;; a program. The segment CODE is that program, and reads the two blocks of the other.
;;
;; The disk has five bits, a code, for every four of data. The codes are pulled apart as the sector
;; passes and just after, and are never decoded: tables turn them straight into what the bus needs.

        .include "protocol.inc"

BUS             = $1800
DATA_IN         = $01
DATA_OUT        = $02
CLOCK_OUT       = $08
MODE_1571       = $180f
TWO_MHZ         = $20

DISK            = $1c00         ; bit 7 is clear during a sync mark
STEPPER         = $03
MOTOR_AND_LAMP  = $0c
DENSITY         = $60
DISK_BYTE       = $1c01
DISK_CONTROL    = $1c0c
READ_MODE       = $ee           ; each byte sets the overflow flag

;; The DOS's variables
BLOCK_FOR_1     = $08           ; the track and sector of a job in that buffer
BLOCK_FOR_2     = $0a
DISK_ID         = $12
HEADER          = $16           ; the ID, the track, the sector and their sum
TRACK           = HEADER + 2
SECTOR          = HEADER + 3
HEADER_SUM      = HEADER + 4
DISK_CHANGED    = $1c
HEAD_TRACK      = $22
CODED_HEADER    = $24
JOB_BUFFER      = $f9
COMMAND         = $0200
COMMAND_LENGTH  = $0274
NAMES           = $0278         ; how many LOOK_UP is to find, and for each:
NAMES_AT        = $027a         ; where in the command it is
FOUND_TRACKS    = $0280
FOUND_SECTORS   = $0285

;; Its scratch space
scratch         = $6f

;; Its ROM, which is the same here in all three
LOOK_UP         = $c44f
READ_MAP        = $d042
READ_BLOCK      = $d586
MODEL_DIGIT     = $e5c6         ; the "4" of "1541" in its greeting
SET_STATUS      = $e6c1
LOOK_UP_CALL    = $e7b9
CODE_OF_NIBBLE  = $f77f
HIGH_OF_CODE    = $f8a0
LOW_OF_CODE     = $f8c0
ENCODE_HEADER   = $f934

;; The codes of each byte's two halves, in their low five bits
HIGH_CODES      = $0600
LOW_CODES       = $0700
CODE_MASK       = $1f
FIRST_CODE      = 9

BUFFER_1        = $0400
STAR            = .strlen(WAKE_COMMAND) - 1
DIRECTORY_TRACK = 18
LAST_TRACK      = 35
HEADER_CHECKED  = 5             ; bytes, which hold its mark, sum, sector and track
HALF_STEP_TIME  = 4             ; in loops of 1.3 ms

.macro read_byte load
        .local  wait
wait:   bvc     wait
        clv
        load    DISK_BYTE
.endmacro

.macro slower_from track
        cpx     #track
        bcc     chosen
        sbc     #DENSITY / 3
.endmacro

        .code

        jmp     wake

        .assert * = DRIVE_TRACKS, error
first_tracks:
        .res    MAX_FILES + 1
        .assert * = DRIVE_START, error

.proc send_file
        sei
        lda     #CLOCK_OUT
        sta     BUS
        lda     MODE_1571       ; on a 1541, a port that is written back as it was
        pha
slow:   and     #$ff
        sta     MODE_1571
        lda     DISK_CONTROL
        pha
        lda     #READ_MODE
        sta     DISK_CONTROL

next:   ldy     next_sector
        lda     next_track
        bne     more
        ldx     file
        inc     file
        ldy     first_sectors,x
        lda     first_tracks,x
        beq     finish
more:   sty     SECTOR
        cmp     #LAST_TRACK + 1
        bcs     finish
        jsr     seek
again:  jsr     read_sector
        bcc     finish
        lda     BUS
        lsr     a               ; DATA_IN
        bcc     finish
        jsr     send_sector
        ldx     #30             ; the computer checks the sum
verdict:
        dex
        bne     verdict
        lda     BUS
        lsr     a
        bcc     again
        bcs     next

finish: jmp     hand_back
.endproc

;; Other drives may run this too, so it touches nothing until it knows the ROM.
.proc wake
        lda     LOOK_UP_CALL
        cmp     #<LOOK_UP
        bne     done
        lda     MODEL_DIGIT
        cmp     #'4'
        beq     known
        cmp     #'7'
        bne     done
        lda     #<~TWO_MHZ
        sta     send_file::slow + 1
known:  inc     COMMAND + STAR - 1      ; the other file's name differs here
        lda     #0
        sta     NAMES_AT
        ldy     #MAX_FILES + 1
clear:  sta     FOUND_TRACKS - 1,y
        dey
        bne     clear
        ldx     #STAR
name:   iny
        inx
        txa
        sta     NAMES_AT,y
letter: lda     COMMAND,x
        cmp     #','
        beq     name
        inx
        cpx     COMMAND_LENGTH
        bcc     letter
        iny
        sty     NAMES
        jsr     LOOK_UP

        ldx     #MAX_FILES
note:   lda     FOUND_SECTORS,x
        sta     first_sectors - 1,x
        lda     FOUND_TRACKS,x
        sta     first_tracks - 1,x
        dex
        bne     note
        tax
        beq     done

        lda     FOUND_SECTORS
        sta     BLOCK_FOR_1+1
        lda     FOUND_TRACKS
        beq     done
        sta     BLOCK_FOR_1
        ldx     #1
        stx     DISK_CHANGED    ; so the DOS trusts none of its buffers
        stx     JOB_BUFFER
        jsr     READ_BLOCK
        lda     BUFFER_1
        sta     BLOCK_FOR_2
        lda     BUFFER_1+1
        sta     BLOCK_FOR_2+1
        inc     JOB_BUFFER
        jsr     READ_BLOCK
        lda     #READY_STATUS
        jmp     SET_STATUS
done:   rts
.endproc

first_sectors:
        .res    MAX_FILES

;; The shorter a track, the more slowly its bits pass.
;; in: A = DISK at the highest density, X = track
.proc set_density
        slower_from 18
        slower_from 25
        slower_from 31
chosen: sta     DISK
        rts
.endproc

        .segment "BLOCK_1"

next_track:
        .byte   0
next_sector:
        .byte   0
file:   .byte   0               ; the next of first_tracks

;; Moves the head.
;; in: A = track
.proc seek
        sta     TRACK
step:   lda     TRACK
        sec
        sbc     HEAD_TRACK
        beq     arrived
        lda     #1
        bcs     move
        lda     #<-1
move:   sta     scratch
        clc
        adc     HEAD_TRACK
        sta     HEAD_TRACK
        jsr     half_step
        jsr     half_step
        beq     step
arrived:
        lda     DISK
        ora     #DENSITY | MOTOR_AND_LAMP
        ldx     TRACK
        jmp     set_density
.endproc

;; in: scratch = 1 inwards, or -1    out: Z set
.proc half_step
        lda     DISK
        clc
        adc     scratch
        eor     DISK
        and     #STEPPER
        eor     DISK
        sta     DISK
        ldy     #HALF_STEP_TIME
wait:   dex
        bne     wait
        dey
        bne     wait
        rts
.endproc

;; Waits for a sync mark.
;; out: Y = 0, or it returns from its caller with the carry clear if the disk shows none
.proc await_sync
        ldy     #0
wait:   bit     DISK
        bpl     found
        dey
        bne     wait
        dec     scratch
        bne     wait
        pla
        pla
        clc
        rts
found:  lda     DISK_BYTE
        clv
        ldy     #0
        rts
.endproc

;; Five bytes of the disk are eight codes: AAAAABBB BBCCCCCD DDDDEEEE EFFFFFGG GGGHHHHH. The first two
;; codes of a sector are its mark, so each round of the loop goes from C to the next B. There are 26
;; cycles a byte, which leaves A, B and G for afterwards.
;; out: carry clear if the sector cannot be found
.proc read_sector
        lda     DISK_ID
        sta     HEADER
        lda     DISK_ID+1
        sta     HEADER+1
        eor     HEADER
        eor     TRACK
        eor     SECTOR
        sta     HEADER_SUM
        jsr     ENCODE_HEADER
        lda     #0
        sta     scratch
header: dec     scratch         ; it gives up after some four turns of the disk
        bne     look
        clc
        rts
look:   jsr     await_sync
compare:
        read_byte lda
        cmp     CODED_HEADER,y
        bne     header
        iny
        cpy     #HEADER_CHECKED
        bne     compare

        jsr     await_sync
        read_byte lda
        read_byte lda
codes:  lsr     a
        sta     HIGH_CODES,y    ; C
        read_byte lda
        tax
        ror     a
        lsr     a
        lsr     a
        lsr     a
        sta     LOW_CODES,y     ; D
        txa
        read_byte ldx
        cpx     #$80
        rol     a
        sta     HIGH_CODES+1,y  ; E
        read_byte lda
        sta     LOW_CODES+2,y   ; H
        txa
        sta     HIGH_CODES+2,y
        lsr     a
        lsr     a
        sta     LOW_CODES+1,y   ; F
        read_byte lda
        iny
        iny
        iny
        sta     HIGH_CODES,y
        read_byte lda
        sta     LOW_CODES,y
        iny
        bne     codes
        lsr     a               ; the sector's sum is one more C and D
        tax
        read_byte lda
        ror     a
        lsr     a
        lsr     a
        lsr     a
        jsr     decode
        jmp     finish_codes
.endproc

        .segment "BLOCK_2"

;; in: what send_file has pushed
.proc hand_back
        lda     #0
        sta     BUS
        lda     #DIRECTORY_TRACK ; the DOS would take three times as long to get there
        jsr     seek
        pla
        sta     DISK_CONTROL
        pla
        sta     MODE_1571
        cli
        jmp     READ_MAP        ; of free blocks, whose buffer held codes
.endproc

;; in: A = the sector's sum    out: carry set
.proc finish_codes
        pha
        ldy     #0
finish: lda     HIGH_CODES+2,y
        lsr     a
        eor     LOW_CODES+2,y
        and     #CODE_MASK
        eor     LOW_CODES+2,y
        .repeat 4
        rol     a
        .endrepeat
        sta     HIGH_CODES+2,y  ; G
        lda     LOW_CODES+3,y
        asl     a
        tax
        lda     HIGH_CODES+3,y
        rol     a
        cpx     #$80
        rol     a
        sta     LOW_CODES+3,y   ; B
        lda     HIGH_CODES+3,y
        .repeat 3
        lsr     a
        .endrepeat
        sta     HIGH_CODES+3,y  ; A
        .repeat 4
        iny
        .endrepeat
        bne     finish

        ldx     HIGH_CODES
        lda     LOW_CODES
        jsr     decode
        sta     next_track
        ldx     HIGH_CODES+1
        lda     LOW_CODES+1
        jsr     decode
        sta     next_sector

        pla                     ; the sum goes in the next track's place
        eor     next_track
        eor     #SECTOR_SUM
        pha
        .repeat 4
        lsr     a
        .endrepeat
        tax
        lda     CODE_OF_NIBBLE,x
        sta     HIGH_CODES
        pla
        and     #$0f
        tax
        lda     CODE_OF_NIBBLE,x
        sta     LOW_CODES
        sec
        rts
.endproc

;; in: X = the high code, A = the low    out: A
.proc decode
        and     #CODE_MASK
        tay
        txa
        and     #CODE_MASK
        tax
        lda     HIGH_OF_CODE,x
        ora     LOW_OF_CODE,y
        rts
.endproc

;; The pairs are on the bus 6, 18, 32 and 44 cycles after the drive sees DATA go, and until 56.
.proc send_sector
        ldy     #0
        sty     BUS
byte:   lda     LOW_CODES,y
        and     #CODE_MASK
        tax
        lda     first_pairs - FIRST_CODE,x
wait:   bit     BUS             ; the pair is the mask too: only DATA_IN can be set in both
        bne     wait
        sta     BUS
        lda     second_pairs - FIRST_CODE,x
        ldx     HIGH_CODES,y
        sta     BUS
        txa
        and     #CODE_MASK
        tax
        lda     first_pairs - FIRST_CODE,x
        sta     BUS
        lda     second_pairs - FIRST_CODE,x
        nop
        nop
        sta     BUS
        lda     #0
        nop
        nop
        iny
        sta     BUS
        bne     byte
        lda     #CLOCK_OUT
        sta     BUS
        rts
.endproc

;; For each code, two bits of its nibble as the port wants them: it inverts its outputs.
.macro pairs shift
        .repeat 30 - FIRST_CODE + 1, index
        .scope
        ;; The nibbles of the codes 9 to 30, a digit each. No code has the places of the dashes.
        digit = .strat("801-C45--23-F67-9AB-DE", index)
        zeros = ~(digit - '0' - (digit >= 'A') * ('A' - '9' - 1)) >> shift
        .byte   (zeros & 1) * CLOCK_OUT | (zeros >> 1 & 1) * DATA_OUT | DATA_IN
        .endscope
        .endrepeat
.endmacro

first_pairs:
        pairs   0
second_pairs:
        pairs   2
        .assert >first_pairs = >*, error, "crossing a page would cost a cycle"
        .assert >(first_pairs - FIRST_CODE) = >*, error, "crossing a page would cost a cycle"
        .assert >send_sector = >first_pairs, error, "crossing a page would cost a cycle"
