/* Saving, as the player sees it. Both draw in the last two rows of a page. */
#ifndef RECORDS_SAVING_H
#define RECORDS_SAVING_H

/* Says what is wrong with storage, if anything is. */
void saving_report(void);

/* Saves the records if they have changed, says how it went, and forgets the presses meanwhile. */
void saving_save(void);

#endif
