/* Linked play. A port with the seam of link/pipe.h builds link_*.c; any other gets unlinked.c. */
#ifndef LINK_SCREENS_MENU_H
#define LINK_SCREENS_MENU_H

/* The lobby's item, which is empty where there is no link. */
extern const char LINK_LABEL[];

/* Runs the link's menu, and any calls that are made from it. */
void link_menu_run(void);

#endif
