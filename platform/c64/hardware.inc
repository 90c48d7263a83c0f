;; The Commodore 64's chips, and what the port's files share.

CPU_DDR         = $00
CPU_PORT        = $01
ROMS_AND_NO_IO  = $33           ; values for CPU_PORT
RAM_ONLY        = $34           ; as the game runs
RAM_AND_IO      = $35
KERNAL_AND_IO   = $36
ALL_ROMS        = $37

SCREEN_PAGE     = $0288         ; where the KERNAL looks for the screen
KERNAL_NMI      = $0318
SCREEN          = $0400
SPRITE_SHAPES   = SCREEN + $3f8
CHARSET         = $0800
COLOUR_RAM      = $d800
NMI_VECTOR      = $fffa
IRQ_VECTOR      = $fffe

CARTRIDGE       = $8000         ; a Magic Desk's bank shows here, only with the ROMs
CARTRIDGE_BANK  = $de00
BANK_SIZE       = $2000

ACIA            = $de00         ; or the page after

VIC             = $d000
VIC_SPRITE_X    = $d000
VIC_SPRITE_Y    = $d001
VIC_SPRITES_X_HIGH = $d010
VIC_CONTROL_Y   = $d011
VIC_RASTER      = $d012
VIC_SPRITES_ON  = $d015
VIC_CONTROL_X   = $d016
VIC_SPRITES_TALL = $d017
VIC_MEMORY      = $d018
VIC_IRQ_FLAGS   = $d019
VIC_IRQ_MASK    = $d01a
VIC_SPRITES_BEHIND = $d01b
VIC_SPRITES_MULTI = $d01c
VIC_SPRITES_WIDE = $d01d
VIC_BORDER      = $d020
VIC_BACKGROUND  = $d021
VIC_SPRITE_COLOUR = $d027
ROWS_25         = $08           ; in VIC_CONTROL_Y
RASTER_HIGH     = $80

JOLT_FRAMES     = 10

SPRITE_LEFT     = 24            ; of the picture
SPRITE_TOP      = 50

;; A duel's top border. PAL shows a sprite again 256 lines on, and an eighth line would be in sight.
WALL_HEIGHT     = 7

.enum
        BLACK
        WHITE
        RED
        CYAN
        PURPLE
        GREEN
        BLUE
        YELLOW
        ORANGE
        BROWN
        PINK
        DARK_GREY
        GREY
        LIGHT_GREEN
        LIGHT_BLUE
        LIGHT_GREY
.endenum

CIA1_PRA        = $dc00         ; the keyboard's rows, and the stick in port 2
CIA1_PRB        = $dc01         ; the keyboard's columns, and the stick in port 1
CIA1_DDRA       = $dc02
CIA1_DDRB       = $dc03
CIA1_TIMER_B    = $dc06
CIA1_ICR        = $dc0d
CIA1_CRB        = $dc0f
CIA2_PRA        = $dd00
CIA2_PRB        = $dd01         ; the user port
CIA2_DDRA       = $dd02
CIA2_DDRB       = $dd03
CIA2_TIMER_A    = $dd04
CIA2_ICR        = $dd0d
CIA2_CRA        = $dd0e
ALL_SOURCES_OFF = $7f           ; for either ICR

;; The game calls the port with RAM_ONLY, so these go round any use of a chip.
;; keeps: A, X, Y, carry
.macro io_in
        inc     CPU_PORT
.endmacro
.macro io_out
        dec     CPU_PORT
.endmacro

;; The same for an interrupt, which may find either.
.macro push_banks
        lda     CPU_PORT
        pha
        lda     #RAM_AND_IO
        sta     CPU_PORT
.endmacro
.macro pull_banks
        pla
        sta     CPU_PORT
.endmacro

;; Points tile_row and colour_row at a row of the screen.
;; in: Y = row    keeps: X, Y
.macro find_row
        lda     row_low,y
        sta     tile_row
        sta     colour_row
        lda     row_high,y
        sta     tile_row+1
        eor     #>(SCREEN ^ COLOUR_RAM)
        sta     colour_row+1
.endmacro

        .global entry, from_cartridge                   ; start.s
        .global start_interrupts
        .global video_start, video_frame                ; video.s
        .global ink_colour, obstacle_colour, row_low, row_high
        .global jolt, picture_drop, wall_sprites, sprites_shown
        .globalzp tile_row, colour_row
        .global sprites_begin, sprites_frame            ; gliders.s
        .global pads_start, pads_frame                  ; pads.s
        .global logo_map, define_logo                   ; charset.s
        .globalzp LOGO_FIRST_TILE, WALL_SHAPE
