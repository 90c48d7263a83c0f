#include "play/occasion.h"

Occasion occasion;
