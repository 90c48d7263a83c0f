/* For a port with no serial line. */
#include "ui/link.h"

const char LINK_LABEL[] = "";

void link_menu_run(void)
{
}
