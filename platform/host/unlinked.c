/* The build machine has no serial line. This is what an image's gate does for an absent entry. */
#include "features/link/screens/menu.h"

void link_menu_run(void)
{
}
