/* The neural riders, and the panel that shows one thinking. */
#ifndef BRAINS_BRAINS_H
#define BRAINS_BRAINS_H

/* Plays a duel that has been prepared, with a brain in the rival's seat. */
void brains_duel(void);

#endif
