;; src/platform.h and tiles.h, for the ports, and what platform/6502/seam offers them.

        .include "constants.inc"

PANEL_TILES     = PANEL_TILES_END - TILE_PANEL

        .global _clock_rate, _clock_frames, _clock_wait, _clock_wait_for
        .globalzp _pen_x, _pen_y, _pen_ink
        .global _video_begin, _video_put, _video_logo, _video_show, _video_jolt, _video_scheme
        .global _video_teams
        .global _glider_x, _glider_y, _glider_heading, _glider_glide, _glider_tile
        .global _video_hold_gliders, _video_glide, _video_cheer
        .global _pad_number, _pad_buttons, _pads_next, _pads_in_use
        .global _sound_tune, _sound_effect, _sound_engines
        .global _storage_block, _storage_read, _storage_write
        .global _part_reach, _part_load

        .global frame_count, frame_rate ; clock.s
        .global pad_sampled             ; pad_queue.s

;; tile_queue.s
QUEUE_SIZE      = 64
        .global tile_queue_darken, video_dark
        .global queue_drawn, queue_shown, queue_x, queue_y, queue_tile, queue_ink
        .global draw_in_the_dark        ; the port's: draws queue entry X on a blanked screen

;; gliders.s
        .global gliders_hide, gliders_start, gliders_advance, glide_frames, glide_short
        .global gliders_count, gliders_measure
