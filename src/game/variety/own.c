#include "game/variety/own.h"

Layout *own_layouts[OWN_ARENAS];
uint8_t own_count;
Layout *own_draft;
