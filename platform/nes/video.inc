;; What the files of the video share. video.h has the part that C sees, and explains it.

        .include "seam.inc"

COLUMNS         = PORT_COLUMNS
BLOCKS_ACROSS   = COLUMNS / 2
BLOCKS          = BLOCKS_ACROSS * 14
CORNERS         = 4

;; Among the console's 64 colours.
BLACK   = $0f
GREY    = $10
WHITE   = $30
RED     = $16
RUST    = $17
ORANGE  = $27
AMBER   = $28
YELLOW  = $38
GREEN   = $2a
TEAL    = $1c
CYAN    = $2c
SKY     = $21
BLUE    = $12
VIOLET  = $24

;; A block's state.
BLOCK_PALETTE   = $03
BLOCK_SLOTS     = $1c           ; which of that palette's three colours it shows
BLOCK_LOGO      = $20           ; it is not to be painted over
BLOCK_SPRITES   = $40
BLOCK_DIRTY     = $80

;; The port's own tiles.
TILE_RAILS      = ALL_TILES ; the border as a 3x3 frame, whose middle is the floor's dot
TILE_DOT        = TILE_RAILS + 4
TILE_BOX        = TILE_RAILS + 9 ; WALL_SHAPES of them
TILE_FLAMES     = TILE_BOX + WALL_SHAPES ; two frames for each heading
FLAME_TILES     = 8

PATTERN_SIZE    = 16
PATTERN_LINE    = 1             ; a duel's right border. Pattern 0 is blank
PATTERN_FLAMES  = 2             ; a flame's frames differ in the lowest bit
SLOT_AS_DRAWN   = 0             ; for heads and explosions, which keep all three of their colours

;; The sprites go to the PPU in every blank, unless they are half changed.
SPRITES_SENT    = 0
SPRITES_READY   = 1
SPRITES_HELD    = $80

SPRITES         = 64
FIRST_FLAME     = SPRITES - SEATS
HIDDEN          = $f8           ; a top below the picture, even in a jolt
.struct Sprite
        top     .byte
        pattern .byte
        palette .byte
        left    .byte
.endstruct

;; How far the last video_glide() has got.
GLIDE_SHOWN     = 0
GLIDE_PLACED    = 1             ; in the sprites that the next blank sends
GLIDE_PLANNED   = $80

        .global block_states, _screen_scene, seat_burnt, _blocks_clear          ; blocks.s
        .global cell_tiles, cell_hues, blocks_store, find_column
        .global blocks_take, blocks_take_dirty, blocks_search_all
        .globalzp this_block, block_state, block_tiles, block_hues, block_patterns
        .global block_sprites_choose, _block_sprites_survey, _seats_seen, _obstacles_seen        ; block_sprites.s
        .global _paint_dirty_blocks, _paint_logo, slot_flags                    ; paint.s
        .globalzp new_state
        .global _slot_hues, _slot_owners, _slot_users, hue_holders              ; slots.s
        .global _slots_index, _slots_recall, find_slot, find_likeness, make_do
        .globalzp first_slot
        .global _colours_update, colours_stale                                  ; colours.s
        .global _patterns_glow, _patterns_reset, _patterns_prepare_riders       ; patterns.s
        .global _patterns_prepare_lamps, patterns_made, pattern_of, add_logo_patterns, logo_map
        .global _panel_reset, panel_put, panel_copy_block, panel_send           ; panel.s
        .global panel_edge, panel_shown
        .global _sprites_reset, sprites_clear_block, sprites_add_border         ; sprites.s
        .global sprites_add_head, sprites_add_explosion, sprites_add_plain, sprites_add_white
        .global ppu_colours, ppu_colours_changed, _ppu_scroll_x, _ppu_scroll_y  ; ppu.s
        .global _ppu_lit, _ppu_darken, _ppu_hold, _ppu_show
        .global oam, new_pattern, send_block, send_pattern
        .globalzp scroll_now, time_left
        .globalzp sprites_state
        .global animate                                                         ; animation.s
        .globalzp jolt_frames, jolt_drop, cheer_frames, scenery_colour
        .global gliders_frame, gliders_show                                    ; gliders.s
        .globalzp glide_stage
