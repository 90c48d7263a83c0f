/*
 * What a player sees who clears the last stage. It shows the logo, so a list must put it with the
 * title.
 */
#ifndef GAUNTLET_CAMPAIGN_ENDING_H
#define GAUNTLET_CAMPAIGN_ENDING_H

/* Rolls the credits under last_run's score, until a button is pressed. */
void ending_show(void);

#endif
