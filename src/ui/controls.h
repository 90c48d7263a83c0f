/* The pads, as presses. Only going down counts, so a held button never skips a screen. */
#ifndef UI_CONTROLS_H
#define UI_CONTROLS_H

#include "platform.h"

extern Buttons controls_held[PORT_PADS];

/* What went down in the change that controls_next() took. */
DECLARE_HOT(Buttons, controls_fresh);

/* Stirred by how long people take over the screens, to seed the next match. */
extern uint16_t controls_seed;

/* If set, this runs in each frame of a wait, and what it returns counts as a press. */
extern Buttons (*controls_idle_hook)(void);

/* Takes the next change, that of pad_number. Returns 0 if there is none. */
uint8_t controls_next(void);

/*
 * The next press, that of pad_number, or 0. A diagonal is only its up or down, so a stick that
 * leans on its way through a menu changes nothing. A contact that bounces is one press.
 */
Buttons controls_press(void);

/* The same, but waits a frame if there is none. */
Buttons controls_poll(void);

/*
 * Says whether the screen that is coming must be read before it is answered. Then a pad that is
 * being hammered, or has autofire, must rest for REST_FRAMES before its buttons count.
 */
enum { REST_FRAMES = 20 };
void controls_guard(uint8_t must_be_read);

/* Whether each pad has yet to answer such a screen, and the frames until it has rested. */
extern uint8_t controls_guarded[PORT_PADS], controls_unrested[PORT_PADS];

/* Forgets the presses so far. */
void controls_flush(void);

/* Shows the screen, and returns the first of `buttons`, or 0 after so many tenths of a second. */
enum { FOREVER = 0 };
Buttons controls_await(Buttons buttons, uint8_t tenths);

enum { ANY_BUTTON = BUTTON_FIRE | BUTTON_SECOND | BUTTON_PAUSE };

#endif
