/* Puts an arena on the shelf. Only the editor does, so this may lie with it. */
#ifndef RECORDS_SHELF_KEEP_H
#define RECORDS_SHELF_KEEP_H

#include "records/shelf/shelf.h"

/* To be called before own_draft is written to: on some machines that is the spare slot itself. */
void shelf_clear_spare(void);

/* The id for one more arena, or 0 if the shelf is full. */
ArenaId shelf_free_id(void);

/* Whether an arena with another id has this one's name. */
uint8_t shelf_has_namesake(const Layout *layout);

/*
 * Saves an arena in place of the one with its id, or with no width deletes that one, and sets
 * shelf_status. If the save fails, the change still holds until power-off.
 */
void shelf_keep(const Layout *layout);

#endif
