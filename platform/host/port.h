/* What the build machine has, when it stands in for a port. */
#ifndef PORT_H
#define PORT_H

enum { PORT_COLUMNS = 40, PORT_PADS = 4 };

#define PORT_PAD_NAMES "PAD 1", "PAD 2", "PAD 3", "PAD 4"
#define PORT_HELP_PAUSE "START"
#define PORT_HELP_PADS "UP TO FOUR PADS"

enum { PORT_FIRST_KEY_PAD = PORT_PADS };
#define PORT_LINK_SOCKETS "FIRST\nSECOND"

#endif
