/* What the build machine has, when it stands in for a port. */
#ifndef PORT_H
#define PORT_H

#ifndef HOST_COLUMNS
#define HOST_COLUMNS 40
#endif

enum { PORT_COLUMNS = HOST_COLUMNS, PORT_PADS = 6 };
enum { PORT_TURBO_LAG = 0 };

/* Each text is as long as a port's may be, so that the screens are tested at their fullest. */
#define PORT_PAD_NAMES "STICK 1", "STICK 2", "STICK 3", "STICK 4", "STICK 5", "STICK 6"
#define PORT_HELP_PAUSE "THE PAUSE BUTTON, ONCE"
#define PORT_HELP_PADS "EACH OF SIX STICKS CAN RIDE."

enum { PORT_FIRST_KEY_PAD = PORT_PADS, PORT_LINK_SOCKET_COUNT = 2 };
#define PORT_LINK_SOCKET_LABEL "CARTRIDGE"
#define PORT_LINK_SOCKETS "FIRST\nSECOND"
#define PORT_LINK_BAUDS "9600\n19200\n38400\n1200\n2400"

#endif
