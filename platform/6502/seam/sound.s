;; The sound of platform.h: six voices, each stepping through an instrument, for any chip.
;;
;; The player ticks at 50 Hz everywhere, by resting for one frame in six at 60 Hz. The game's calls
;; only leave a byte for the next tick, so the frame interrupt may come at any point in them.

        .include "seam.inc"
        .include "sound.inc"

        .include "music.inc"    ; made by tools/music, whose main.c describes the tables

TRACKS          = DRUMS + 1
NOTHING         = $FF           ; in place of a wanted tune or a cued note
BEFORE_PATTERN  = $FF           ; a position that steps to 0
TICKS_PER_REST  = 5             ; at 60 Hz

        .zeropage
pattern:        .res 2
ticks_left:     .res VOICES     ; of a voice's step

        .bss
voice_tone:     .res VOICES
voice_pitch:    .res VOICES
voice_note:     .res VOICES     ; a step's pitch is added to it
next_step:      .res VOICES

track_entry:    .res TRACKS
track_position: .res TRACKS     ; of the last byte read from the entry's pattern
track_length:   .res TRACKS     ; of its notes, in rows
track_instrument: .res TRACKS
rows_left:      .res TRACKS
cued_note:      .res TRACKS     ; starts with the next row
cued_step:      .res TRACKS

wanted_tune:    .res 1          ; zeroed memory asks for TUNE_NONE, which sets the tracks up
wanted_effect:  .res 1          ; one more than the effect, or 0
wanted_engines: .res 1
engines:        .res 1
priority:       .res 1          ; of the last effect that started
last_tick:      .res 1          ; a row's ticks count down from this to 0
row_tick:       .res 1
until_rest:     .res 1
sound_ticks:    .res 1
sound_region:   .res 1

        .code

.proc _sound_tune
        sta     wanted_tune
        rts
.endproc

;; Of several effects asked for within a tick, the one of the highest priority is played.
.proc _sound_effect
        tax
        ldy     wanted_effect
        beq     want
        lda     effect_priority,x
        cmp     effect_priority - 1,y
        bcc     done
want:   inx
        stx     wanted_effect
done:   rts
.endproc

.proc _sound_engines
        sta     wanted_engines
        rts
.endproc

;; Silences every voice and sets the chip up. The tune keeps its place.
;; Needs zeroed BSS the first time, and frame_rate. sound_frame must not interrupt it.
.proc sound_start
        lda     #0
        sta     engines
        ldx     #VOICES - 1
idle:   sta     voice_tone,x
        sta     next_step,x
        sta     ticks_left,x
        dex
        bpl     idle
        ldx     frame_rate
        cpx     #50
        bne     :+
        lda     #PITCHES
:       sta     sound_region
        jmp     chip_reset
.endproc

;; For the frame interrupt.
.proc sound_frame
        lda     sound_region
        bne     tick
        dec     until_rest
        bpl     tick
        lda     #TICKS_PER_REST
        sta     until_rest
        rts

tick:   inc     sound_ticks
        ldx     wanted_effect
        beq     :+
        jsr     start_effect
        jmp     voices          ; the engines can wait a tick
:       ldx     wanted_engines
        cpx     engines
        beq     voices
        jsr     start_engines

voices:
        ;; Covering voices go first, so that the chip is spared the changes that they hide.
        .repeat ::VOICES - 1, count
        dec     ticks_left + EFFECT - count
        bne     :+
        ldx     #EFFECT - count
        jsr     take_step
:
        .endrepeat
        ldx     #LEAD
        dec     ticks_left + LEAD
        bne     held
        jsr     take_step
        jmp     follow_tune
held:   lda     voice_tone + LEAD
        and     #TONE_VIBRATO
        beq     follow_tune
        jsr     chip_voice
        .assert * = follow_tune, error
.endproc

;; Each track reads its next note on a tick of its own, and the row's last tick lines them all up.
;; That leaves the first, when the chip has most to change, with nothing else to do.
.proc follow_tune
        ldx     wanted_tune
        bpl     start_tune
        ldx     row_tick
        cpx     #TRACKS
        bcs     :+
        dec     rows_left,x
        bne     :+
        jsr     cue_note
:       dec     row_tick
        bmi     start_row
        rts
.endproc

;; The first row starts once every track has had its tick to read ahead.
;; in: X = tune
.proc start_tune
        lda     tune_last_tick,x
        sta     last_tick
        .repeat ::TRACKS, track
        lda     tune_entries + track * TUNES,x
        sta     track_entry + track
        .endrepeat
        lda     #TRACKS - 1
        sta     row_tick
        lda     #1
        .repeat ::TRACKS, track
        sta     rows_left + track
        .endrepeat
        lda     #NOTHING
        .assert NOTHING = BEFORE_PATTERN, error
        .repeat ::TRACKS, track
        sta     track_position + track
        .endrepeat
        sta     wanted_tune
        rts
.endproc

.proc start_row
        lda     last_tick
        sta     row_tick
        ldx     #1
        ldy     #NOTHING
        .repeat ::TRACKS, track
        lda     cued_note + track
        bmi     :+
        sta     voice_note + track
        sty     cued_note + track
        lda     cued_step + track
        sta     next_step + track
        stx     ticks_left + track
:
        .endrepeat
        rts
.endproc

;; Reads a track's next note or rest.
;; in: X = track
.proc cue_note
        ldy     track_entry,x
        lda     entry_pattern_low,y
        sta     pattern
        lda     entry_pattern_high,y
        sta     pattern + 1
        ldy     track_position,x
read:   iny
        lda     (pattern),y
        bpl     note
        cmp     #CODE_INSTRUMENT
        and     #CODE_ARGUMENT
        bcs     instrument
        sta     track_length,x
        bcc     read            ; always
instrument:
        sta     track_instrument,x
        bcs     read            ; always

note:   sta     cued_note,x
        tya
        sta     track_position,x
        lda     track_length,x
        sta     rows_left,x
        iny
        lda     (pattern),y
        ldy     track_entry,x
        cmp     #CODE_END
        bne     :+
        lda     entry_next,y
        sta     track_entry,x
        lda     #BEFORE_PATTERN
        sta     track_position,x
:       lda     cued_note,x
        cmp     #CODE_REST
        bcs     rest
        adc     entry_transposition,y
        sta     cued_note,x
        ldy     track_instrument,x
        lda     instrument_step,y
        sta     cued_step,x
        rts
rest:   lda     #IDLE_STEP
        sta     cued_step,x
        lda     voice_tone,x
        bne     done
        lda     #NOTHING        ; it is silent already
        sta     cued_note,x
done:   rts
.endproc

;; in: X = voice
.proc take_step
        ldy     next_step,x
        lda     step_next,y
        sta     next_step,x
        lda     step_ticks,y
        sta     ticks_left,x
        lda     step_pitch,y
        clc
        adc     voice_note,x
        sta     voice_pitch,x
        lda     step_tone,y
        bne     change
        cmp     voice_tone,x
        bne     change
        rts                     ; idle, as it was
change: sta     voice_tone,x
        jmp     chip_voice
.endproc

;; An effect gives way only to one of at least its priority.
;; in: X = one more than the effect
.proc start_effect
        lda     #0
        sta     wanted_effect
        lda     effect_priority - 1,x
        ldy     voice_tone + EFFECT
        beq     start
        cmp     priority
        bcc     done
start:  sta     priority
        lda     effect_step - 1,x
        sta     next_step + EFFECT
        lda     #1
        sta     ticks_left + EFFECT
done:   rts
.endproc

;; in: X = pitch of sound_engines()
.proc start_engines
        stx     engines
        lda     engine_note - 1,x
        sta     voice_note + ENGINES
        .assert IDLE_STEP = 0, error
        txa
        beq     :+
        lda     #ENGINE_STEP
:       sta     next_step + ENGINES
        lda     #1
        sta     ticks_left + ENGINES
        rts
.endproc
