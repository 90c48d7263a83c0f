/* What a Commodore Plus/4 has. */
#ifndef PORT_H
#define PORT_H

enum { PORT_COLUMNS = 40, PORT_PADS = 4 };
enum { PORT_TURBO_LAG = 0 };

/* At most seven characters each. */
#define PORT_PAD_NAMES "JOY 1", "JOY 2", "W A S D", "I J K L"

/* For the help screen, at most 28 characters each. */
#define PORT_HELP_PAUSE "P OR RUN/STOP"
#define PORT_HELP_PADS "KEYS: WASD+SHIFT IJKL+RETURN"

/* For the link: the pads from this one on are keys, and it has one serial port of its own. */
enum { PORT_FIRST_KEY_PAD = 2, PORT_LINK_SOCKET_COUNT = 1 };
#define PORT_LINK_SOCKET_LABEL "SOCKET"
#define PORT_LINK_SOCKETS "USER PORT"
#define PORT_LINK_BAUDS "9600\n19200\n4800\n1200\n2400"

#endif
