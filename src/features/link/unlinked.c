/* For a port with no serial line. */
#include "features/link/screens/menu.h"

const char LINK_LABEL[] = "";

void link_menu_run(void)
{
}
