;; The layout of lightwall.atr, which has no DOS and no directory.

SECTOR_SIZE     = 128
DISK_SECTORS    = 720

;; A long slot of the storage has three sectors. They are on the first track, so that a save of the
;; records never seeks. A short slot has one. No release's disk has anything else in any of them.
TAILS_SECTOR    = 13            ; one for each slot
RECORDS_SECTOR  = 15            ; and two
GAME_SECTOR     = 19            ; the first of the packed game
DOS_SECTOR      = 360           ; a DOS's directory would start here, so it is left blank
PARTS_SECTOR    = 369           ; one after another
SHORT_SECTOR    = 716

;; SIO is reported to misbehave with a buffer whose last byte ends a page.
.macro assert_sio_buffer buffer
        .assert <(buffer + SECTOR_SIZE) <> 0, error, "a sector's buffer must not end with its page"
.endmacro

;; What marks the first sector as this game's.
SIGNATURE_AT    = 9
.define SIGNATURE "LIGHTWALL DISK 1"

;; What follows it there: where each part is, and its checksum.
DIRECTORY_AT    = SIGNATURE_AT + .strlen(SIGNATURE)
MOST_PARTS      = 6
.struct Directory
        build           .word
        first_low       .byte ::MOST_PARTS
        first_high      .byte ::MOST_PARTS
        sectors         .byte ::MOST_PARTS
        sum_low         .byte ::MOST_PARTS
        sum_high        .byte ::MOST_PARTS
.endstruct
