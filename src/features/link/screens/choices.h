/* The link's page: its settings, and how the last call ended. */
#ifndef LINK_SCREENS_CHOICES_H
#define LINK_SCREENS_CHOICES_H

#include "features/link/protocol/link.h"
#include "records/records.h"
#include "ui/menu.h"

/* The first bytes of records.link, in the records' format. */
enum { KEPT_LINE, KEPT_BAUD, KEPT_SOCKET, KEPT_RIDER };
#define link_kept records.link

/* What there is to tell: a LinkStatus, or one of these. */
enum { NEWS_PIPE_ABSENT = LINK_STATUSES, NEWS_PIPE_TAKEN, NEWS_PEOPLE, NEWS_ADDRESS };
extern uint8_t link_news;
extern uint8_t link_was_cut_short; /* a match */

void link_show_calling(Role role);

/* This page and the menu's carry the news. */
void link_show_hanging_up(void);

/* Runs the menu from menu_cursor. Returns MENU_BACK or one of these. */
enum { CHOICE_HOST = MENU_BACK + 1, CHOICE_JOIN, CHOICE_ADDRESS };
uint8_t link_choose(void);

#endif
