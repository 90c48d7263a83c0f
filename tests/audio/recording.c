#include "recording.h"

#include "../../tools/music/source.h"

#include <math.h>
#include <stdint.h>
#include <stdio.h>
#include <string.h>

#define TAU 6.283185307179586

enum { MAX_RATE = 48000, MAX_SAMPLES = 120 * MAX_RATE, HEADER_SIZE = 44, SLICES_PER_SECOND = 500 };

static float samples[MAX_SAMPLES];
static int sample_count;
static double rate;

static int little_endian(const uint8_t *bytes)
{
    return bytes[0] | bytes[1] << 8;
}

void recording_read(const char *file, double speed)
{
    FILE *stream = fopen(file, "rb");
    uint8_t header[HEADER_SIZE];
    uint8_t frame[4];
    double drift = 0;

    if (!stream || fread(header, sizeof header, 1, stream) != 1 || memcmp(header, "RIFF", 4) != 0)
        fail(NULL, "%s is not a .wav", file);
    const size_t channels = header[22];
    if (channels < 1 || channels > 2 || header[34] != 16)
        fail(NULL, "%s is not 16-bit mono or stereo", file);
    const int file_rate = little_endian(header + 24) | little_endian(header + 26) << 16;
    const int merged = file_rate > MAX_RATE ? file_rate / MAX_RATE : 1;
    double level = 0;

    rate = file_rate * speed / merged;
    for (int read = 1; sample_count != MAX_SAMPLES && fread(frame, 2, channels, stream) == channels;
         ++read) {
        const int left = (int16_t)little_endian(frame);
        const int right = (int16_t)little_endian(frame + 2 * (channels - 1));

        level += (left + right) / 65536.0 / merged;
        if (read % merged)
            continue;
        drift += (level - drift) * TAU * 40 / rate;
        samples[sample_count++] = (float)(level - drift);
        level = 0;
    }
    fclose(stream);
}

static const float *stretch(double start, double length)
{
    if (start < 0 || (start + length) * rate > sample_count)
        fail(NULL, "the recording ends before %.2f s", start + length);
    return samples + (int)(start * rate);
}

double loudness(double start, double length)
{
    const float *from = stretch(start, length);
    const int count = (int)(length * rate);
    double power = 1e-12;

    for (int i = 0; i != count; ++i)
        power += from[i] * from[i] / count;
    return 10 * log10(power);
}

/* Goertzel's filter: the power at one frequency. */
static double power_at(const float *values, int count, double cycles_per_value)
{
    const double feedback = 2 * cos(TAU * cycles_per_value);
    double last = 0;
    double before = 0;

    for (int i = 0; i != count; ++i) {
        const double next = values[i] + feedback * last - before;
        before = last;
        last = next;
    }
    return last * last + before * before - feedback * last * before;
}

static void taper(float *values, int count)
{
    for (int i = 0; i != count; ++i)
        values[i] *= (float)(1 - cos(TAU * i / count));
}

double cents_off(double hertz, double start, double length)
{
    static float window[MAX_SAMPLES];
    const int count = (int)(length * rate);
    double most = 0;
    int best = -150;

    memcpy(window, stretch(start, length), (size_t)count * sizeof *window);
    taper(window, count);
    for (int cents = -150; cents <= 150; ++cents) {
        const double power = power_at(window, count, hertz * exp2(cents / 1200.0) / rate);

        if (power > most) {
            most = power;
            best = cents;
        }
    }
    return best;
}

/*
 * Notes and drums start on rows, so the treble's power swells at the rate of rows and half of it.
 */
double row_length(double guess, double start, double length)
{
    static float treble[MAX_SAMPLES / 50];
    const float *from = stretch(start, length);
    const int slices = (int)(length * SLICES_PER_SECOND);
    double most = 0;
    double best = 0;

    memset(treble, 0, sizeof treble);
    for (int i = 1; i < (int)(length * rate); ++i)
        treble[(int)(i / rate * SLICES_PER_SECOND)] += fabsf(from[i] - from[i - 1]);
    taper(treble, slices);
    for (int step = -2500; step <= 2500; ++step) {
        const double row = guess * (1 + step / 10000.0);
        const double cycles = 1 / (row * SLICES_PER_SECOND);
        const double power =
            power_at(treble, slices, cycles) + power_at(treble, slices, cycles / 2);

        if (power > most) {
            most = power;
            best = row;
        }
    }
    return best;
}
