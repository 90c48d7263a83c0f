/* The build machine has no serial line. This is what an image's gate does for an absent entry. */
#include "features/link/screens/menu.h"
#include "present.h"

const uint8_t has_link = 0;

void link_menu_run(void)
{
}
