/* The page of records: the best runs of the Gauntlet, and the rounds against each level. */
#ifndef FRONT_STANDINGS_H
#define FRONT_STANDINGS_H

void standings_show(void);

/* Shows the page after last_run. One of the best gets its place, and initials from the stick. */
void standings_enter(void);

#endif
