#include "game/layout.h"

const Layout layouts[] = {{"OPEN", 30, 22, {4, 27, 4, 27, 3, 28}, {6, 17, 17, 6, 11, 12}, {0}}};
const uint8_t layout_count = 1;
