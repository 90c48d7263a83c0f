/* What a Commodore 64 has. */
#ifndef PORT_H
#define PORT_H

enum { PORT_COLUMNS = 40, PORT_PADS = 6 };
enum { PORT_TURBO_LAG = 0 };

/* At most seven characters each. */
#define PORT_PAD_NAMES "PORT 1", "PORT 2", "STICK 3", "STICK 4", "W A S D", "I J K L"

/* For the help screen, at most 28 characters each. */
#define PORT_HELP_PAUSE "P OR RUN/STOP"
#define PORT_HELP_PADS "KEYS: WASD OR IJKL + SHIFT"

/* For the link: the pads from this one on are keys, and its cartridge has these addresses. */
enum { PORT_FIRST_KEY_PAD = 4, PORT_LINK_SOCKET_COUNT = 2 };
#define PORT_LINK_SOCKET_LABEL "CARTRIDGE"
#define PORT_LINK_SOCKETS "$DE00\n$DF00"
#define PORT_LINK_BAUDS "9600\n19200\n38400\n1200\n2400"

#endif
