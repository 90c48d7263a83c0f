/* What a PC Engine has. */
#ifndef PORT_H
#define PORT_H

enum { PORT_COLUMNS = 40, PORT_PADS = 4 };
enum { PORT_TURBO_LAG = 0 };

#define PORT_PAD_NAMES "PAD 1", "PAD 2", "PAD 3", "PAD 4"
#define PORT_HELP_PAUSE "RUN"
#define PORT_HELP_PADS "FIRE IS BUTTON I."

#endif
