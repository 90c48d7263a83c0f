/* Measurements of a recording. Times are in seconds from its start. */
#ifndef RECORDING_H
#define RECORDING_H

/* Reads a 16-bit .wav as if it were played at `speed` times its rate, or exits. */
void recording_read(const char *file, double speed);

/* The power above about 40 Hz, in decibels of full scale. */
double loudness(double start, double length);

/* Finds the strongest tone within 150 cents of `hertz`, and returns how many cents sharp it is. */
double cents_off(double hertz, double start, double length);

/* The time from one row to the next, looked for within a quarter of `guess` either way. */
double row_length(double guess, double start, double length);

#endif
