/* Linked play, for a port that has the seam of protocol/pipe.h. */
#ifndef LINK_SCREENS_MENU_H
#define LINK_SCREENS_MENU_H

/* Runs the link's menu, and any calls that are made from it. */
void link_menu_run(void);

#endif
