/* The page that explains the controls and the chosen mode. */
#ifndef FRONT_HELP_H
#define FRONT_HELP_H

void help_show(void);

#endif
