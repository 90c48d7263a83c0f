/* The release, as the title screen and `make dist` name it. */
#ifndef VERSION_H
#define VERSION_H

#define VERSION "2.0"

#endif
