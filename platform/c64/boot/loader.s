;; The start of the game's file. It shows the loading screen, and unpacks the rest as it comes.
;;
;; From drive.s, an interrupt takes each sector as soon as it is there. Through the KERNAL, the unpacker
;; fetches one when it needs it. Either way it has the time in which the drive reads the next.

        .include "constants.inc"
        .include "loader.inc"

NAME_AT         = NAME_ROW * COLUMNS + 11
BAR_ROW         = 13
SECTORS_A_CELL  = 8
ROM_FONT        = $14           ; for VIC_MEMORY
TRACK           = $40           ; a thin line, in the ROM's font
HALF_FILLED     = $61
FILLED          = $a0

        .segment "PACKED"
packed: .incbin "game.packed"
PACKED_SIZE     = * - packed
SECTORS         = (PACKED_SIZE + SECTOR_PAYLOAD - 1) / SECTOR_PAYLOAD
        .res    SECTORS * SECTOR_PAYLOAD - PACKED_SIZE

PACKED_AT       = PACKED_TOP - PACKED_SIZE
BAR_CELLS       = SECTORS / SECTORS_A_CELL + 1
BAR_AT          = BAR_ROW * COLUMNS + (COLUMNS - BAR_CELLS) / 2
        .assert PACKED_AT >= GAME_ADDRESS + PACKED_LEAD, error, "unpacking would overtake its source"

        .zeropage
sectors:        .res 1          ; that have come

        .code

.proc loader
        lda     #<PACKED_AT
        ldx     #>PACKED_AT
        sta     destination
        stx     destination+1
        sta     decode_source
        stx     decode_source+1
        stx     decode_arrived
        lda     #0
        sta     sectors
        sta     decode_target
        lda     #>GAME_ADDRESS
        sta     decode_target+1
        jsr     draw_screen
        hold_nmi
        bit     is_fast
        bpl     unpack
        watch_bus look_at_bus
unpack: io_out
        cli
        jsr     decode
        bit     is_fast
        bpl     start
        io_in
        jsr     note_missing_slots
        jsr     take_slots
        jsr     end_transfer
start:  jmp     GAME_ENTRY
.endproc

;; The KERNAL would take most of a second to miss each.
.proc note_missing_slots
        ldx     #MAX_FILES - 2
next:   lda     #0
        cmp     slot_tracks,x
        rol     GAME_EARLY_MISSING
        dex
        bpl     next
        rts
.endproc

;; Takes the slots that follow the game, for parts/early_slots.s. It stops at one that is missing or
;; of another size, which the game then reads for itself.
.proc take_slots
next:   jsr     receive_sector
        bne     done
        lda     sector_buffer + LAST_BYTE_AT
        cmp     #PAYLOAD_AT + STORAGE_SIZE - 1
        bne     done
        ldx     #STORAGE_SIZE
copy:   lda     sector_buffer + PAYLOAD_AT - 1,x
keep:   sta     GAME_EARLY_SLOTS - 1,x
        dex
        bne     copy
        inc     keep+2
        inc     GAME_EARLY_COUNT
        lda     GAME_EARLY_COUNT
        cmp     #2
        bne     next
done:   rts
.endproc

.proc look_at_bus
        bus_interrupt take_next
.endproc

;; keeps: X, Y
.proc decode_starved
        bit     is_fast
        bmi     done
        jsr     take_next
        io_out
done:   rts
.endproc

;; out: RAM_AND_IO    keeps: A, X, Y
.proc take_next
        pha
        txa
        pha
        tya
        pha
        jsr     take_sector
        ldx     destination+1
        inc     sectors
        lda     sectors
        cmp     #<SECTORS
        bne     count
        stop_watching_bus
        ldx     #ALL_ARRIVED
count:  stx     decode_arrived

        .assert SECTORS_A_CELL = 8, error
        lda     sectors
        lsr     a
        lsr     a
        lsr     a
        tax
        lda     #HALF_FILLED
        bcc     show
        lda     #FILLED
show:   sta     SCREEN + BAR_AT,x
        lda     #CYAN
        sta     COLOUR_RAM + BAR_AT,x
        pla
        tay
        pla
        tax
        pla
        rts
.endproc

name:   screen_text "L I G H T W A L L"
NAME_LENGTH = * - name
words:  screen_text " LOADING  "
WORDS_LENGTH = * - words

.proc draw_screen
        STEP = NAME_ROW * COLUMNS / 2
        ldx     #STEP
clear:  lda     #' '
        .repeat 3, step
        sta     SCREEN - 1 + (2 + step) * STEP,x
        .endrepeat
        lda     #GREY
        .repeat 2, step
        sta     COLOUR_RAM - 1 + (2 + step) * STEP,x
        .endrepeat
        lda     #BLACK
        .repeat 2, step
        sta     COLOUR_RAM - 1 + step * STEP,x
        .endrepeat
        dex
        bne     clear
        sta     VIC_BORDER
        sta     VIC_BACKGROUND

        ldx     #NAME_LENGTH - 1
letter: lda     name,x
        sta     SCREEN + NAME_AT,x
        lda     #ORANGE
        cpx     #.strlen("L I G H T")
        bcc     colour
        lda     #CYAN
colour: sta     COLOUR_RAM + NAME_AT,x
        cpx     #WORDS_LENGTH
        bcs     next
        lda     words,x
        sta     SCREEN + WORDS_AT,x
next:   dex
        bpl     letter

        ldx     #<BAR_CELLS
        lda     #TRACK
track:  sta     SCREEN + BAR_AT - 1,x
        dex
        bne     track
        lda     #ROM_FONT
        sta     VIC_MEMORY
        lda     #TEXT_ON
        sta     VIC_CONTROL_Y
        rts
.endproc
