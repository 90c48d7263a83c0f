;; What the files of the video share. video.h has the part that C sees, and explains it.

        .include "seam.inc"

BLOCKS_ACROSS   = 16
BLOCKS          = BLOCKS_ACROSS * 14
CORNERS         = 4
FLOOR_FIRST     = 2 * BLOCKS_ACROSS ; the blocks of the 30x22 floor
FLOOR_END       = 13 * BLOCKS_ACROSS

BLOCK_PALETTE   = $03
BLOCK_SLOTS     = $1c
BLOCK_STAND_IN  = $20
BLOCK_SPRITES   = $40
BLOCK_DIRTY     = $80

SEATS           = 4
.enum
        HUE_NONE
        HUE_SEAT
        HUE_WHITE = HUE_SEAT + ::SEATS
        HUE_GREY
        HUE_BLUE
        HUE_SKY
        HUE_RED
        HUE_YELLOW
        HUE_FLOOR
        HUE_NAME
.endenum

;; The rest of src/tiles.h.
WALL_SHAPES     = 6
TILE_FLASH      = TILE_OBSTACLE + 1
TILE_EMBERS     = TILE_FLASH + 3
TILES           = TILE_EMBERS + 7

;; The port's own tiles.
TILE_RAILS      = TILES         ; the border as a 3x3 frame, whose middle is the floor's dot
TILE_DOT        = TILE_RAILS + 4
TILE_BOX        = TILE_RAILS + 9 ; WALL_SHAPES of them
TILE_FLAMES     = TILE_BOX + WALL_SHAPES ; two frames for each heading
FLAME_TILES     = 8

PATTERN_SIZE    = 16
PATTERN_FLAMES  = 2             ; pattern 0 is blank, and a flame's frames differ in the lowest bit
SLOT_AS_DRAWN   = 0             ; for heads and explosions, which keep all three of their colours

SPRITES         = 64
FIRST_FLAME     = SPRITES - SEATS
.struct Sprite
        top     .byte
        pattern .byte
        palette .byte
        left    .byte
.endstruct

        .global _block_states, _screen_scene, _seat_burnt                       ; blocks.s
        .global _block, _block_state, _block_tiles, _block_hues, block_patterns
        .global _blocks_clear, _blocks_take_dirty
        .global _paint_block, _paint_survey, _paint_logo        ; paint.s
        .global _seats_seen, _obstacles_seen
        .global _slot_hues, _slot_users, _hue_holders                           ; palettes.c
        .global _palettes_make_do, _palettes_stand_in
        .global _patterns_glow, _patterns_reset, pattern_of, add_logo_patterns  ; patterns.s
        .global logo_map
        .global _sprites_reset, sprites_clear_block                             ; sprites.s
        .global sprites_add_head, sprites_add_explosion, sprites_add_plain
        .global _ppu_colours, _ppu_colours_changed, _ppu_scroll_y, _ppu_lit     ; ppu.s
        .global _ppu_darken, _ppu_hold, _ppu_show
        .global oam, resting_tops, new_pattern, send_block, send_pattern
