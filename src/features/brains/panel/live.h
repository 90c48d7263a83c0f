/* What the inspector needs of the live panel. */
#ifndef BRAINS_PANEL_LIVE_H
#define BRAINS_PANEL_LIVE_H

/* Brings every lamp up to date with the settle, as far as it has gone. */
void live_show_all(void);

/* Changes to the other drawing. */
void live_change_drawing(void);

#endif
