/* What outlasts power-off. */
#ifndef RECORDS_RECORDS_H
#define RECORDS_RECORDS_H

#include "records/format.h"

/* The run of the Gauntlet that has just ended, for the page of records to place. */
extern Run last_run;

extern RecordsStatus records_status;

/* Takes the newest whole copy, or starts afresh. */
void records_load(void);

/* Whether the records have changed since the last load or save, and may have somewhere to go. */
uint8_t records_unsaved(void);

/* Writes over the older copy, so that a save cut short leaves the newer one whole. */
void records_save(void);

#endif
