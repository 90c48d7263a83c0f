/* Instruments, drums, effects and the engines. */
#include "blocks.h"

#include <stddef.h>
#include <string.h>

enum { MAX_VOLUME = 15, MAX_TICKS = 255, MAX_PRIORITY = 9 };

static const char *const wave_names[WAVES] = {
    [WAVE_THIN] = "thin", [WAVE_PULSE] = "pulse",       [WAVE_SQUARE] = "square",
    [WAVE_SAW] = "saw",   [WAVE_TRIANGLE] = "triangle", [WAVE_NOISE] = "noise",
};

static int parse_pitch(const Line *line, const char *text, bool fixed)
{
    if (!fixed) {
        if (*text != '+' && *text != '-')
            fail(line, "an instrument's pitch is an offset such as +0 or -12, not '%s'", text);
        return parse_number(line, text, 1 - PITCHES, PITCHES - 1, "the offset");
    }
    const int pitch = parse_note(line, text);
    if (pitch < 0)
        fail(line, "a drum's or an effect's pitch is a note such as C#4, not '%s'", text);
    return pitch;
}

static Step parse_step(const Line *line, bool fixed)
{
    const bool vibrato = line->count == 5 && strcmp(line->words[4], "vibrato") == 0;

    if (line->count != 4 && !vibrato)
        fail(line, "expected 'WAVE VOLUME PITCH TICKS', and then 'vibrato' or nothing");
    const int wave = index_of(line->words[0], wave_names, WAVES);
    if (wave < 0)
        fail(line, "the wave must be thin, pulse, square, saw, triangle or noise, not '%s'",
             line->words[0]);
    if (wave == WAVE_NOISE && !fixed)
        fail(line, "only a drum or an effect can have noise");
    if (vibrato && fixed)
        fail(line, "only an instrument can have vibrato");

    Step step = {.wave = (Wave)wave, .vibrato = vibrato};
    step.volume = parse_number(line, line->words[1], 0, MAX_VOLUME, "the volume");
    step.pitch = parse_pitch(line, line->words[2], fixed);
    step.ticks = parse_number(line, line->words[3], 1, MAX_TICKS, "the ticks");
    return step;
}

static Sound read_steps(const Block *block, bool fixed)
{
    Sound sound = {.name = block->heading->words[1], .fixed = fixed};
    int loop = IDLE;

    sound.first_step = score.step_count;
    for (const Line *line = block->body; line != block->end; ++line) {
        if (line->count == 1 && strcmp(line->words[0], "loop") == 0) {
            if (fixed)
                fail(line, "only an instrument can loop");
            if (loop != IDLE || line + 1 == block->end)
                fail(line, "'loop' stands once, before a step");
            loop = score.step_count;
            continue;
        }
        if (score.step_count == MAX_STEPS)
            fail_full(line, "the music has more than", MAX_STEPS - 1, "steps");
        Step *step = &score.steps[score.step_count++];
        *step = parse_step(line, fixed);
        step->next = line + 1 == block->end ? loop : score.step_count;
    }
    sound.steps = score.step_count - sound.first_step;
    return sound;
}

const Sound *find_instrument(const char *name)
{
    for (int index = score.instrument_count - 1; index >= 0; --index)
        if (strcmp(name, score.instruments[index].name) == 0)
            return &score.instruments[index];
    return NULL;
}

static void add_instrument(const Block *block, bool fixed)
{
    const char *name = block_name(block);
    const Sound *namesake = find_instrument(name);

    if (namesake && namesake >= score.instruments + score.first_own_instrument)
        fail(block->heading, "there is another instrument or drum called '%s'", name);
    if (score.instrument_count == MAX_INSTRUMENTS)
        fail_full(block->heading, "the music has more than", MAX_INSTRUMENTS,
                  "instruments and drums");
    score.instruments[score.instrument_count++] = read_steps(block, fixed);
}

void read_instrument(const Block *block)
{
    add_instrument(block, false);
}

void read_drum(const Block *block)
{
    add_instrument(block, true);
}

void read_effect(const Block *block)
{
    const Line *heading = block->heading;

    if (heading->count != 4 || strcmp(heading->words[2], "priority") != 0)
        fail(heading, "expected 'effect NAME priority NUMBER'");
    const int index = index_of(heading->words[1], effect_names, EFFECTS);
    if (index < 0)
        fail(heading, "the game has no effect called '%s'", heading->words[1]);
    Sound *effect = &score.effects[index];
    if (effect->name)
        fail(heading, "there is another effect called '%s'", effect->name);
    *effect = read_steps(block, true);
    effect->priority = parse_number(heading, heading->words[3], 0, MAX_PRIORITY, "the priority");
}

void check_playable(const Line *line, const Sound *instrument, int pitch, bool is_lead)
{
    for (int index = 0; index != instrument->steps; ++index) {
        const Step *step = &score.steps[instrument->first_step + index];

        if (pitch < 0 || pitch + step->pitch < 0 || pitch + step->pitch >= PITCHES)
            fail(line, "'%s' would play outside " PITCH_RANGE, instrument->name);
        if (step->vibrato && !is_lead)
            fail(line, "'%s' has vibrato, which only the lead can play", instrument->name);
    }
}

void read_engines(const Block *block)
{
    const char *name = block_name(block);
    const Line *notes = block->body;

    if (score.engine)
        fail(block->heading, "the engines are given twice");
    score.engine = find_instrument(name);
    if (!score.engine || score.engine->fixed)
        fail(block->heading, "there is no instrument called '%s'", name);
    if (notes + 1 != block->end || notes->count != ENGINE_TOP)
        fail(notes, "the engines need one line of %d notes", ENGINE_TOP);
    for (int index = 0; index != ENGINE_TOP; ++index) {
        score.engine_notes[index] = parse_note(notes, notes->words[index]);
        if (score.engine_notes[index] < 0)
            fail(notes, "'%s' is not a note", notes->words[index]);
        check_playable(notes, score.engine, score.engine_notes[index], false);
    }
}
