/* What a player sees who clears the last stage. It does not read the grid. */
#ifndef GAUNTLET_CAMPAIGN_ENDING_H
#define GAUNTLET_CAMPAIGN_ENDING_H

/* Rolls the credits under last_run's score, until a button is pressed. */
void ending_show(void);

#endif
