/* A crashed person's stick, which on the border is pushed the way to go and not to turn. */
#ifndef ARCADE_BORDER_STICK_H
#define ARCADE_BORDER_STICK_H

/* HOOK_STEER. */
void arcade_steer(void);

#endif
