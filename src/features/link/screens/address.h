/* The host's address, which is kept in the records after the link's settings. */
#ifndef LINK_SCREENS_ADDRESS_H
#define LINK_SCREENS_ADDRESS_H

#include "records/records.h"

enum { LINK_SETTINGS = 4 };
#define link_address ((char *)records.link + LINK_SETTINGS)

/* Ends the saved address at its first character that cannot be in one. */
void link_address_check(void);

/* A page on which it is typed, or picked out with a stick. */
void link_address_edit(void);

#endif
