/* A module of its own, so that an image's list can put it where a round is played. */
#ifndef EDITOR_RIDE_H
#define EDITOR_RIDE_H

/* Plays one round on own_draft, against the lobby's second seat. The records do not count it. */
void editor_ride(void);

#endif
