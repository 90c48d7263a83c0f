#include "timeline.h"

Timeline timeline_of(Tune tune, Track track)
{
    const Arrangement *arrangement = &score.tunes[tune];

    return (Timeline){.entry = arrangement->first_entry[track], .tempo = arrangement->tempo};
}

bool timeline_next(Timeline *timeline)
{
    if (timeline->entry == IDLE)
        return false;
    const Entry *entry = &score.entries[timeline->entry];
    const Note *note = &entry->pattern->notes[timeline->index++];

    timeline->tick += timeline->ticks;
    timeline->ticks = note->rows * timeline->tempo;
    timeline->pitch = note->pitch == REST ? REST : note->pitch + entry->transposition;
    timeline->instrument = note->instrument;
    if (timeline->index == entry->pattern->count) {
        timeline->entry = entry->next;
        timeline->index = 0;
    }
    return true;
}
