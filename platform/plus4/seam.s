;; Joins the port's C to platform/6502/seam, whose names and registers C cannot reach: see seam.h.

        .include "seam.inc"
        .include "sound.inc"
        .import _chip_silence, _voices_changed, _pads_now

        .export _frame_rate := frame_rate, _video_dark := video_dark
        .export _tile_queue_darken := tile_queue_darken
        .export _glide_frames := glide_frames, _glide_short := glide_short
        .export _gliders_hide := gliders_hide, _gliders_start := gliders_start
        .export _voice_tone := voice_tone, _voice_pitch := voice_pitch
        .export _sound_ticks := sound_ticks, _sound_start := sound_start
        .export _gliders_advance, _pads_sampled

        .assert VOICE_LEAD = LEAD && VOICE_CHORDS = CHORDS && VOICE_BASS = BASS, error
        .assert VOICE_DRUMS = DRUMS && VOICE_ENGINES = ENGINES && VOICE_EFFECT = EFFECT, error
        .assert VOICE_VOLUME = TONE_VOLUME && VOICE_VIBRATO = TONE_VIBRATO, error
        .assert VOICE_WAVE = TONE_WAVE && VOICE_NOISE = WAVE_NOISE && VOICE_PITCHES = PITCHES, error

chip_reset      := _chip_silence

        .code

.proc chip_voice
        inc     _voices_changed
        rts
.endproc

.proc _gliders_advance
        jsr     gliders_advance
        lda     #0
        tax
        rol     a
        rts
.endproc

.proc _pads_sampled
        ldx     #PORT_PADS - 1
next:   lda     _pads_now,x
        jsr     pad_sampled
        dex
        bpl     next
        rts
.endproc

;; No stick shares a wire with a key.
.proc _pads_in_use
        rts
.endproc
