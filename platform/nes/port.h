/* What an NES has. */
#ifndef PORT_H
#define PORT_H

enum { PORT_COLUMNS = 32, PORT_PADS = 4 };

/* Three or four boosting riders can take more than a frame to draw, so their ticks get two. */
enum { PORT_TURBO_LAG = 1 };

/* At most seven characters each. */
#define PORT_PAD_NAMES "PAD 1", "PAD 2", "PAD 3", "PAD 4"

/* For the help screen, at most 28 characters each. */
#define PORT_HELP_PAUSE "START"
#define PORT_HELP_PADS "A IS FIRE. B IS BUTTON 2."

#endif
