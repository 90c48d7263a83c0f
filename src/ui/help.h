/* The page that explains the controls and the chosen mode. */
#ifndef UI_HELP_H
#define UI_HELP_H

void help_show(void);

#endif
