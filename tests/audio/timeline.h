/* A track of the score as a run of notes, worked out apart from the player. */
#ifndef TIMELINE_H
#define TIMELINE_H

#include "../../tools/music/score.h"

typedef struct {
    int entry, index, tempo; /* where it has got to */
    int tick, ticks;         /* the note's start and length */
    int pitch;               /* transposed, or REST */
    const Sound *instrument;
} Timeline;

Timeline timeline_of(Tune tune, Track track);

/* Moves to the next note, or at first to the first. Returns false if the track has ended. */
bool timeline_next(Timeline *timeline);

#endif
