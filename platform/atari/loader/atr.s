;; lightwall.atr: a single-density disk that the OS boots.

        .include "loader/loader.inc"
        .include "disk.inc"
        .import __LOADER_START__, __LOADER_SIZE__

LOADER_SECTORS  = 9
PACKED_SECTORS  = (PACKED_SIZE + SECTOR_SIZE - 1) / SECTOR_SIZE
PART_SECTORS    = PART_SIZE / SECTOR_SIZE

.macro blank first_sector, next_used
        .res    ((next_used) - (first_sector)) * SECTOR_SIZE, 0
.endmacro

        .segment "HEADER"
        .word   $0296, DISK_SECTORS * SECTOR_SIZE / 16, SECTOR_SIZE
        .res    10, 0

        .segment "LOADER"
first_sector:
        .assert * = __LOADER_START__, error, "the boot record must come first"
        .byte   0, LOADER_SECTORS
        .addr   first_sector, COLDSV    ; the game sets its own way back from RESET
        jmp     boot
        .assert * - first_sector = SIGNATURE_AT, error
        .byte   SIGNATURE

;; The OS has left the number of its boot drive in DUNIT.
.proc boot
        jsr     prepare
        lda     #<PACKED_AT
        ldx     #>PACKED_AT
        sta     DBUFLO
        stx     DBUFHI
        lda     #<GAME_SECTOR
        ldx     #>GAME_SECTOR
        sta     DAUX1
        stx     DAUX2

next:   jsr     read_sector
        lda     DBUFHI
        sec
        sbc     #>PACKED_AT
        .assert STEP_SIZE = 4 * 256, error
        lsr     a
        lsr     a
        tax
        lda     #STEP_DONE
        sta     progress,x

        lda     DBUFLO
        eor     #SECTOR_SIZE
        sta     DBUFLO
        bne     count
        inc     DBUFHI
count:  inc     DAUX1
        bne     compare
        inc     DAUX2
compare:
        lda     DAUX1
        cmp     #<(GAME_SECTOR + PACKED_SECTORS)
        lda     DAUX2
        sbc     #>(GAME_SECTOR + PACKED_SECTORS)
        bcc     next

        lda     DUNIT
        sta     handover + Handover::drive
        jsr     claim_under_os
        jmp     unpack
.endproc

;; Tries until it succeeds, as the OS's own boot does.
.proc read_sector
        lda     #SIO_READ
        sta     DCOMND
        jsr     DSKINV
        tya
        bpl     done
        lda     #<disk_message
        ldx     #>disk_message
        jsr     show_message
        jmp     read_sector
done:   lda     #<loading_message
        ldx     #>loading_message
        jmp     show_message
.endproc

;; The sectors after the loader. The records' are zero, and so is a DOS's count of free sectors.
        .segment "REST"
        .assert __LOADER_SIZE__ = LOADER_SECTORS * SECTOR_SIZE, error
        blank   LOADER_SECTORS + 1, GAME_SECTOR
        .incbin "atari/lightwall.lz4", LZ4_HEADER
        .res    PACKED_SECTORS * SECTOR_SIZE - PACKED_SIZE, 0
        .assert GAME_SECTOR + PACKED_SECTORS <= DOS_SECTOR, error, "the packed game is too big"
        blank   GAME_SECTOR + PACKED_SECTORS, LOBBY_SECTOR
        .incbin "atari/lobby.part"
        blank   LOBBY_SECTOR + PART_SECTORS, BRAINS_SECTOR
        .incbin "atari/brains.part"
        blank   BRAINS_SECTOR + PART_SECTORS, DISK_SECTORS + 1
