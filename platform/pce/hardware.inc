;; What the files of this port share. cc65's pce.inc names the registers.

        .setcpu "huc6280"
        .include "pce.inc"
        .include "seam.inc"

BANK_SIZE       = $2000
RAM_BANK        = $f8
IO_BANK         = $ff
RAM_START       = $2000

;; Video RAM, in words. A cell of the name table is a palette in four bits, and a pattern in twelve.
NAME_TABLE      = $0000
NAME_COLUMNS    = 64
NAME_ROWS       = 32
SPRITE_TABLE    = $0800
TILE_PATTERNS   = $1000         ; each of these three has room for 256
LOGO_PATTERNS   = $2000
HORIZON_PATTERNS = $3000
SPRITE_PATTERNS = $4000
PATTERN_WORDS   = 16

;; The sprites' shapes, in squares of 16 by 16. A large one has four.
HEADLIGHT_SHAPE = 0
MARKS_SHAPE     = 4
SHOCK_SHAPES     = 8
SHOCKS           = 8
TILE_SHAPES     = SHOCK_SHAPES + 4 * SHOCKS ; one for each tile from TILE_RIDERS on

COLUMNS         = PORT_COLUMNS
LOGO_COLUMNS    = 36
HORIZON_ROWS    = 5
TOP_MARGIN      = 12            ; lines: 25 rows in the middle of 224

;; A palette for each ink, then these. The sprites' sixteen follow the background's.
LOGO_PALETTE    = 14
HORIZON_PALETTE = 15
PALETTE_SIZE    = 16

TILE_GRID       = ALL_TILES             ; the arena's floor, after the seam's tiles

;; Shows a bank in the window that holds an address.
.macro map bank, address
        lda     #bank
        tam     #1 << ((address) / ::BANK_SIZE)
.endmacro

;; This processor keeps its zero page at $2000, where `jmp (ptr1)` and `lda ptr1,y` miss it, and
;; cc65's runtime has such code. So the game runs with a mirror of RAM at $0000, as on any 6502,
;; and the chips are there only between these two, which also keep the frame interrupt away.
;; keeps: X, Y
.macro chips_in
        php
        sei
        map     ::IO_BANK, $0000
.endmacro

.macro chips_out
        map     ::RAM_BANK, $0000
        plp
.endmacro

;; What goes to VDC_DATA_LO and VDC_DATA_HI next is written from this address on.
.macro write_video_at address
        VREG    ::VDC_MAWR, address
        st0     #::VDC_VWR
.endmacro

;; A colour is written $RGB, each digit from 0 to 7.
.macro colours first, c2, c3, c4, c5, c6, c7, c8
        .ifnblank first
        .word   ((first & $070) << 2) | ((first & $700) >> 5) | (first & $007)
        colours c2, c3, c4, c5, c6, c7, c8
        .endif
.endmacro

        .global art, art_load, start
        .global video_start, video_frame, pads_frame, palettes_frame
        .global in_arena, jolt, jolt_x, jolt_y, gliders_frame, scenery_begin, scenery_frame
