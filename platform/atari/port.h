/* What an Atari 800, XL or XE has. */
#ifndef PORT_H
#define PORT_H

enum { PORT_COLUMNS = 40, PORT_PADS = 5 };
enum { PORT_TURBO_LAG = 0 };

/* At most seven characters each. */
#define PORT_PAD_NAMES "STICK 1", "STICK 2", "STICK 3", "STICK 4", "KEYS"

/* For the help screen, at most 28 characters each. */
#define PORT_HELP_PAUSE "START OR P"
#define PORT_HELP_PADS "KEYS: WASD OR ARROWS, SHIFT"

#endif
