/* What a player sees and can do while the other machine is awaited. */
#ifndef LINK_SCREENS_WAITING_H
#define LINK_SCREENS_WAITING_H

/* Lets a frame of a wait pass, and ends the link if fire is held. */
void waiting_pass_frame(void);

/* A page, or a box over the arena, that says why there is a wait and how to give up. */
void waiting_show_page(const char *why);
void waiting_open_box(const char *why);
void waiting_close_box(void);

/* Runs a step of the protocol, with a box if it takes long. No box is left open. */
void waiting_for(void (*step)(void));

#endif
